// Runs the page's script, which travels gzipped since a host may compress nothing. The policy admits
// it by its hash.
import { gzipped } from "built:script";

async function unpack() {
  const text = atob(gzipped);
  const bytes = new Uint8Array(text.length);
  for (let n = 0; n < text.length; n++) bytes[n] = text.charCodeAt(n);
  const unpacked = new Response(bytes).body?.pipeThrough(new DecompressionStream("gzip"));
  const script = document.createElement("script");
  script.text = await new Response(unpacked).text();
  document.head.append(script);
}

if (!document.documentElement.matches(".too-old")) unpack();
