import { expose } from "comlink";
import { createStudioService } from "./studio-service.ts";

expose(createStudioService());
