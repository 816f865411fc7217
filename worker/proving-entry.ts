import { expose } from "comlink";
import { createProvingService } from "./proving-service.ts";

expose(createProvingService());
