import { expose } from "comlink";
import { createMapsService } from "./maps-service.ts";

expose(createMapsService());
