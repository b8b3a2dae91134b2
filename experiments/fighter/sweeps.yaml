fighter_by_sample_rate:
  doc: What a log of a full-throttle pitch up reads, at each sample rate.
  probe: logged-flight
  grid: { axis: pitch-up, rt: 1, sampleRate: "2,3,4,5,7,10,13,16,20,25,30,40,50,60" }

fighter_by_settle:
  doc: What a log of a full-throttle pitch up reads, at each settling time.
  probe: logged-flight
  grid: { axis: pitch-up, rt: 1, settle: "0,0.25,0.5,0.75,1,1.5,2,2.5,3,4,5,6,8" }

fighter_by_window:
  doc: What a log of a full-throttle pitch up reads, at each window.
  probe: logged-flight
  grid: { axis: pitch-up, rt: 1, window: "0.05,0.1,0.15,0.2,0.3,0.4,0.5,0.75,1,1.25,1.5,1.75,2,2.5,3" }

fighter_settling:
  doc: Turn rates read from a log after a short settle and a long one, with a true clock and with the withdrawn claim's.
  probe: logged-flight
  cases:
    - { case: slow, lt: 1 }
    - { case: fast, rt: 1 }
  grid: { axis: "pitch-down,pitch-up,roll", settle: "1.75,5", clock: "1,1.2" }

fighter_steps:
  doc: Each window of the published five-phase flight, flown and logged with eight seeds.
  probe: trigger-flight
  grid: { leg: "1:5:5", second: "0:6:7", seed: "1:8:8" }

fighter_throttle:
  doc: The settled speed at each pull of either trigger.
  probe: throttle
  cases:
    - { case: RT, rt: "0:1:5" }
    - { case: LT, lt: "0:1:5" }

fighter_traps:
  doc: One logged flight for each trap of measuring a game from outside.
  probe: logged-flight
  cases:
    - { case: stale, axis: pitch-up, rt: 1, window: 0.05 }
    - { case: curve, axis: pitch-up, lt: 1 }
    - { case: hasty, axis: pitch-up, lt: 1, startSpeed: 1200, settle: 0 }
    - { case: roll, axis: roll, rt: 1 }

fighter_turns:
  doc: The settled turn rates across the range of speeds, if the caps blend and if they switch.
  probe: turn-rate
  cases:
    - { case: LT, lt: "1,0.5" }
    - { case: RT, rt: "0,0.35,0.355,0.7,1" }
  grid: { axis: "pitch-down,pitch-up,roll,yaw", caps: "blend,switch" }
