// The program that each thread of `sim` runs.
import { type SimJob, simulationOf } from "../games/simulations.ts";
import { playerOf } from "../runs/simulation/simulation.ts";
import { serveThread } from "../terminal/sim-threads.ts";

serveThread((job: SimJob, bot: string) => playerOf(simulationOf(job, bot)));
