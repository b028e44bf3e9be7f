import type { ComponentChildren, VNode } from "preact";
import { byName } from "../api/client.js";
import { useGet } from "../api/load.js";
import type { Schemas } from "../api/types.js";
import { variantOf } from "../api/variants.js";
import { Table } from "../ui/bits.js";
import { Loaded } from "../ui/loaded.js";
import { Section } from "../ui/page.js";
import { shownName } from "../words/computers.js";

const OPPONENTS_SHOWN = 5;

export function PlayerResults({ name, reader }: { name: string; reader: string | undefined }): VNode {
  const results = useGet("/v1/players/{name}/results", byName(name));
  return (
    <Section title="Results" card>
      <Loaded from={results}>
        {({ total, white, black, variants, opponents }) =>
          total.games === 0 ? (
            <p class="faint">No public game has been finished yet.</p>
          ) : (
            <Table label="Results" class="figures" head={["Games", "Won", "Drawn", "Lost"]}>
              <Row score={total}>
                <strong>All</strong>
              </Row>
              <Row score={white}>As White</Row>
              <Row score={black}>As Black</Row>
              {variants.map(({ variant, total }) => (
                <Row key={variant} score={total}>
                  <a href={`/games?player=${name}&variant=${variant}`}>{variantOf(variant).name}</a>
                </Row>
              ))}
              {opponents
                .filter(({ opponent }, index) => index < OPPONENTS_SHOWN || opponent === reader)
                .map(({ opponent, total }) => (
                  <Row key={opponent} score={total}>
                    <a href={`/games?${new URLSearchParams({ player: name, opponent })}`}>
                      Against {opponent === reader ? "you" : shownName(opponent)}
                    </a>
                  </Row>
                ))}
            </Table>
          )
        }
      </Loaded>
    </Section>
  );
}

function Row({ score, children }: { score: Schemas["Score"]; children: ComponentChildren }): VNode {
  return (
    <tr>
      <th scope="row">{children}</th>
      <td>{score.wins}</td>
      <td>{score.draws}</td>
      <td>{score.losses}</td>
    </tr>
  );
}
