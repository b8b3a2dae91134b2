import { isIP } from "node:net";
import { Redis } from "ioredis";
import { InputError, messageOf } from "../../../sim/probe/input-error.js";

const CONNECT_MS = 4000;
const RETRY_MS = 500;

export interface Connection {
  readonly redis: Redis;
  /** The server and database, with no user, password or options: the only form of the address that is ever shown. */
  readonly address: string;
}

function parseUrl(url: string): URL {
  const parsed = URL.parse(url);
  if (
    !parsed ||
    !/^rediss?:$/.test(parsed.protocol) ||
    parsed.hostname === "" ||
    !/^(\/\d*)?$/.test(parsed.pathname) ||
    parsed.hash
  ) {
    throw new InputError(
      "--queue: expected redis://[[USER]:PASSWORD@]HOST[:PORT][/DB] or rediss://…, with any special character in the password percent-encoded",
    );
  }
  // The variable that redis-cli reads, for those who would keep the password off the command line.
  if (!parsed.password && !parsed.searchParams.has("password")) {
    parsed.password = encodeURIComponent(process.env.REDISCLI_AUTH ?? "");
  }
  return parsed;
}

/** Whether Redis has refused a command for good. A dropped connection, or a server that is still loading, passes. */
export function isRefusal(error: unknown): boolean {
  return error instanceof Error && error.name === "ReplyError" && !error.message.startsWith("LOADING");
}

/** Connects, or says why not within seconds. Once made, the connection is made again whenever it drops. */
export async function connect(url: string, say: (message: string) => void): Promise<Connection> {
  const { href, protocol, host, hostname, pathname } = parseUrl(url);
  const address = `${protocol}//${host}${Number(pathname.slice(1)) > 0 ? pathname : ""}`;
  const isNamed = !isIP(hostname.replace(/^\[|\]$/g, ""));
  const redis = new Redis(href, {
    // Hosted servers share an address, and tell their customers apart by the name that TLS is given.
    ...(protocol === "rediss:" && isNamed && { tls: { servername: hostname } }),
    lazyConnect: true,
    // BullMQ's workers need commands to wait out a restart.
    maxRetriesPerRequest: null,
    retryStrategy: () => RETRY_MS,
  });
  const failure = await new Promise<string | undefined>((resolve) => {
    setTimeout(resolve, CONNECT_MS, "it did not answer").unref();
    redis.on("error", (error: NodeJS.ErrnoException) => resolve(error.code ?? messageOf(error)));
    redis
      .connect()
      .then(() => redis.ping())
      .then(
        () => resolve(undefined),
        (error: unknown) => resolve(messageOf(error)),
      );
  });
  if (failure !== undefined) {
    redis.disconnect();
    throw new InputError(`cannot reach Redis at ${address}: ${failure}`);
  }
  let isUp = true;
  redis.on("reconnecting", () => {
    if (isUp) say(`lost Redis at ${address}; trying again`);
    isUp = false;
  });
  redis.on("ready", () => {
    if (!isUp) say(`Redis at ${address} is back`);
    isUp = true;
  });
  return { redis, address };
}
