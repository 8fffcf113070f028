#!/bin/sh
# Usage: regress_shard.sh I/N JOB...
# Deals the jobs out to N shards, like cards, and prints those of shard I.
set -eu

shard=$1
shift
if ! expr "x$shard" : 'x[1-9][0-9]\{0,5\}/[1-9][0-9]\{0,5\}$' > /dev/null ||
    [ "${shard%/*}" -gt "${shard#*/}" ] || [ "${shard#*/}" -gt $# ]; then
    echo "SHARD must be i/n, with 1 <= i <= n <= $# (the number of jobs), not '$shard'" >&2
    exit 2
fi
printf '%s\n' "$@" | awk -v i="${shard%/*}" -v n="${shard#*/}" '(NR - 1) % n == i - 1'
