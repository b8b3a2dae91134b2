#!/bin/sh
# Finds the programs that the tests drive, and installs those that are missing where apt can do so unasked.
set -eu

has() {
  for program in "$@"; do
    if command -v "$program" >/dev/null 2>&1; then return 0; fi
  done
  return 1
}

missing=""
has "${CHROMIUM:-chromium}" chromium-browser google-chrome microsoft-edge \
  "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome" || missing="$missing chromium"
has "${FIREFOX:-firefox-esr}" firefox /Applications/Firefox.app/Contents/MacOS/firefox || missing="$missing firefox-esr"
has "${REDIS_SERVER:-redis-server}" || missing="$missing redis-server"
has clang || missing="$missing clang"
has wasm-ld || missing="$missing lld"
[ -n "$missing" ] || exit 0

as_root=""
[ "$(id -u)" = 0 ] || as_root="sudo -n"
echo "The tests need:$missing" >&2
if has apt-get && $as_root apt-get update -qq; then
  # shellcheck disable=SC2086
  $as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends $missing
else
  echo "Install them. CHROMIUM, FIREFOX and REDIS_SERVER may be set to the paths of those three." >&2
  exit 1
fi
