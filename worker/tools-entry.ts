import { expose } from "comlink";
import { createToolsService } from "./tools-service.ts";

expose(createToolsService());
