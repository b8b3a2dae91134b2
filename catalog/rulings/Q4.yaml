title: Is aiming separate from steering?
state: open
says: >-
  A pilot chooses which way to thrust and which way to face. Should the direction in which turrets and missiles aim be a
  third input, or always the direction to face? Aetheria has since ruled for a separate aim, which is option A. The
  question stays open here until you decide it.
options:
  A: Split aim. Aiming is an input of its own (aim=split).
  B: Shared aim. The ship aims where it is told to face (aim=shared).
recommended: A
source: "The flight-control proposal for Aetheria (GameCult/Aetheria), 2026-09-22"
page: combat
tables:
  - name: duels
    title: A ship with split aim against its twin with shared aim, for up to 40 s. The lead is damage dealt less taken, in % of a hull, with its 95 % interval.
    sql: |
      WITH tally AS (
        SELECT preset, count(*) AS n, count(*) FILTER (outcome = 'win') AS wins, count(*) FILTER (outcome = 'loss') AS losses,
          avg(dealt - taken) AS lead, stddev(dealt - taken) / sqrt(count(*)) AS spread
        FROM combat_aim WHERE aim = 'split' AND rivalAim = 'shared' GROUP BY preset
      )
      -- Student's t, by its expansion in the degrees of freedom.
      SELECT preset, wins, n - wins - losses AS draws, losses, round(lead, 1) AS lead,
        round(tally.lead - (1.96 + 2.372 / (n - 1) + 2.823 / (n - 1) ^ 2) * spread, 1) AS low,
        round(tally.lead + (1.96 + 2.372 / (n - 1) + 2.823 / (n - 1) ^ 2) * spread, 1) AS high
      FROM tally ORDER BY tally.lead
  - name: worlds
    title: Duels in which both ships have the same aim. Shares are in %, and turn rates in degrees a second.
    sql: |
      SELECT preset, aim, round(avg(onTarget), 1) AS onTarget, round(avg(noseOn), 1) AS noseOn, round(avg(turnRate), 1) AS turnRate,
        count(killTime) AS kills, round(avg(killTime), 1) AS killTime
      FROM combat_aim WHERE aim = rivalAim GROUP BY ALL ORDER BY preset, aim DESC
