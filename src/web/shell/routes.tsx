import type { VNode } from "preact";
import { Route, Router } from "preact-iso";
import { HomePage } from "../pages/home.js";
import { NotFoundPage } from "../pages/not-found.js";
import { lazyPage } from "./lazy-page.js";

const AnalysisPage = lazyPage(() => import("../pages/analysis.js"), "AnalysisPage");
const GameAnalysisPage = lazyPage(() => import("../pages/analysis.js"), "GameAnalysisPage");
const AnnotatedPage = lazyPage(() => import("../pages/annotated.js"), "AnnotatedPage");
const AnnouncementsPage = lazyPage(() => import("../pages/announcements.js"), "AnnouncementsPage");
const ArchivePage = lazyPage(() => import("../pages/archive.js"), "ArchivePage");
const AuctionPage = lazyPage(() => import("../pages/auction.js"), "AuctionPage");
const ChallengePage = lazyPage(() => import("../pages/challenge.js"), "ChallengePage");
const ChallengesPage = lazyPage(() => import("../pages/challenges.js"), "ChallengesPage");
const ComputerPage = lazyPage(() => import("../pages/computer.js"), "ComputerPage");
const DeskPage = lazyPage(() => import("../pages/desk.js"), "DeskPage");
const EditTournamentPage = lazyPage(() => import("../pages/edit-tournament.js"), "EditTournamentPage");
const ForgotPage = lazyPage(() => import("../pages/forgot.js"), "ForgotPage");
const GamePage = lazyPage(() => import("../pages/game.js"), "GamePage");
const ImportPage = lazyPage(() => import("../pages/import.js"), "ImportPage");
const LadderPage = lazyPage(() => import("../pages/ladder.js"), "LadderPage");
const LaddersPage = lazyPage(() => import("../pages/ladders.js"), "LaddersPage");
const NewLadderPage = lazyPage(() => import("../pages/new-ladder.js"), "NewLadderPage");
const MatchPage = lazyPage(() => import("../pages/match.js"), "MatchPage");
const NewChallengePage = lazyPage(() => import("../pages/new-challenge.js"), "NewChallengePage");
const NewTournamentPage = lazyPage(() => import("../pages/new-tournament.js"), "NewTournamentPage");
const MembersPage = lazyPage(() => import("../pages/members.js"), "MembersPage");
const OperatorPage = lazyPage(() => import("../pages/operator.js"), "OperatorPage");
const PlayerPage = lazyPage(() => import("../pages/player.js"), "PlayerPage");
const PuzzlePage = lazyPage(() => import("../pages/puzzles.js"), "PuzzlePage");
const PuzzlesPage = lazyPage(() => import("../pages/puzzles.js"), "PuzzlesPage");
const RatingsPage = lazyPage(() => import("../pages/ratings.js"), "RatingsPage");
const ReviewPage = lazyPage(() => import("../pages/review.js"), "ReviewPage");
const RulesPage = lazyPage(() => import("../pages/rules.js"), "RulesPage");
const SettingsPage = lazyPage(() => import("../pages/settings.js"), "SettingsPage");
const RegisterPage = lazyPage(() => import("../pages/sign-in.js"), "RegisterPage");
const SignInPage = lazyPage(() => import("../pages/sign-in.js"), "SignInPage");
const TournamentPage = lazyPage(() => import("../pages/tournament.js"), "TournamentPage");
const TournamentsPage = lazyPage(() => import("../pages/tournaments.js"), "TournamentsPage");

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
      <Route path="/games/:id/annotated" component={AnnotatedPage} />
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
      <Route path="/tournaments/:id/desk" component={DeskPage} />
      <Route path="/tournaments/:id/edit" component={EditTournamentPage} />
      <Route path="/ladders" component={LaddersPage} />
      <Route path="/ladders/new" component={NewLadderPage} />
      <Route path="/ladders/:id" component={LadderPage} />
      <Route path="/players" component={RatingsPage} />
      <Route path="/players/:name" component={PlayerPage} />
      <Route path="/members" component={MembersPage} />
      <Route path="/announcements" component={AnnouncementsPage} />
      <Route path="/operator" component={OperatorPage} />
      <Route path="/operator/:section" component={OperatorPage} />
      <Route path="/settings" component={SettingsPage} />
      <Route path="/forgot" component={ForgotPage} />
      <Route path="/rules" component={RulesPage} />
      <Route path="/rules/:name" component={RulesPage} />
      <Route default component={NotFoundPage} />
    </Router>
  );
}
