import { expose } from "comlink";
import { createSimulation } from "../src/runtime/simulation.ts";
import { createService } from "./service.ts";

expose(createService(createSimulation()));
