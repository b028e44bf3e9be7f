import type { VNode } from "preact";
import { Route, Router } from "preact-iso";
import { AnalysisPage, GameAnalysisPage } from "../pages/analysis.js";
import { ArchivePage } from "../pages/archive.js";
import { AuctionPage } from "../pages/auction.js";
import { ChallengePage } from "../pages/challenge.js";
import { ChallengesPage } from "../pages/challenges.js";
import { ComputerPage } from "../pages/computer.js";
import { ForgotPage } from "../pages/forgot.js";
import { GamePage } from "../pages/game.js";
import { HomePage } from "../pages/home.js";
import { ImportPage } from "../pages/import.js";
import { MatchPage } from "../pages/match.js";
import { NewChallengePage } from "../pages/new-challenge.js";
import { NewTournamentPage } from "../pages/new-tournament.js";
import { NotFoundPage } from "../pages/not-found.js";
import { PlayerPage } from "../pages/player.js";
import { PuzzlePage, PuzzlesPage } from "../pages/puzzles.js";
import { RatingsPage } from "../pages/ratings.js";
import { ReviewPage } from "../pages/review.js";
import { RulesPage } from "../pages/rules.js";
import { SettingsPage } from "../pages/settings.js";
import { RegisterPage, SignInPage } from "../pages/sign-in.js";
import { TournamentPage } from "../pages/tournament.js";
import { TournamentsPage } from "../pages/tournaments.js";

/** The server must know each of these paths too: see src/platform/http/pages.ts. */
export function Routes(): VNode {
  return (
    <Router onRouteChange={() => document.getElementById("main")?.focus({ preventScroll: true })}>
      <Route path="/" component={HomePage} />
      <Route path="/login" component={SignInPage} />
      <Route path="/register" component={RegisterPage} />
      <Route path="/new" component={NewChallengePage} />
      <Route path="/computer" component={ComputerPage} />
      <Route path="/challenges" component={ChallengesPage} />
      <Route path="/challenges/:id" component={ChallengePage} />
      <Route path="/games/:id" component={GamePage} />
      <Route path="/games/:id/analysis" component={GameAnalysisPage} />
      <Route path="/games/:id/review" component={ReviewPage} />
      <Route path="/puzzles" component={PuzzlesPage} />
      <Route path="/puzzles/:id" component={PuzzlePage} />
      <Route path="/analysis" component={AnalysisPage} />
      <Route path="/matches/:id" component={MatchPage} />
      <Route path="/auctions/:id" component={AuctionPage} />
      <Route path="/games" component={ArchivePage} />
      <Route path="/import" component={ImportPage} />
      <Route path="/tournaments" component={TournamentsPage} />
      <Route path="/tournaments/new" component={NewTournamentPage} />
      <Route path="/tournaments/:id" component={TournamentPage} />
      <Route path="/players" component={RatingsPage} />
      <Route path="/players/:name" component={PlayerPage} />
      <Route path="/settings" component={SettingsPage} />
      <Route path="/forgot" component={ForgotPage} />
      <Route path="/rules" component={RulesPage} />
      <Route path="/rules/:name" component={RulesPage} />
      <Route default component={NotFoundPage} />
    </Router>
  );
}
