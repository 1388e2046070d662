#!/usr/bin/env bash
# The gate of action.yml. Its inputs come in the environment, and none of them is ever run as shell.
set -euo pipefail

folder=$(mktemp -d "${RUNNER_TEMP:?}/casebook-XXXXXX")
summary=${GITHUB_STEP_SUMMARY:?}
outputs=${GITHUB_OUTPUT:?}
workspace=${WORKSPACE_DIR:-.}
echo "folder=$folder" >>"$outputs"

# Names in reports are data, so the runner must not read one as a workflow command.
token=$(node -p 'crypto.randomUUID()')
echo "::stop-commands::$token"
trap 'echo "::$token::"' EXIT

# An indented block is the one Markdown form that no text can close.
quote() { sed 's/^/    /' "$1"; }

give_up() {
  cat "$folder/errors.txt" >&2
  { printf '## The gate could not run\n\n'; quote "$folder/errors.txt"; } >>"$summary"
  exit 2
}

# Usage: casebook OPTION_LINES ARGUMENT... Each line is an option, then a space and its value.
casebook() {
  local lines=$1 option value
  shift
  while read -r option value; do
    set -- "$@" ${option:+"$option"} ${value:+"$value"}
  done <<<"${lines//$'\r'/}"
  if [[ -n ${CASEBOOK_BIN:-} ]]; then
    set -- "$CASEBOOK_BIN" "$@"
  else
    set -- node "${GITHUB_ACTION_PATH:?}/dist/casebook.js" "$@"
  fi
  "$@" --dir "$workspace" 2>"$folder/errors.txt" && cat "$folder/errors.txt" >&2
}

# A pull request is tested as a merge into the newest main, whose baseline may be later than the event's.
default_base() {
  local parents
  read -ra parents <<<"$(git cat-file commit HEAD | sed -n '/^$/q; s/^parent //p' | tr '\n' ' ')"
  # A branch that merged main also ends in a merge, but that one's first parent is the author's own.
  if [[ ${GITHUB_EVENT_NAME:-} == pull_request && ${#parents[@]} == 2 && $(git rev-parse HEAD) == "${GITHUB_SHA:-}" ]]; then
    echo "${parents[0]}"
  else
    echo "${EVENT_BASE:-}"
  fi
}

# The pull request's own copy of the baseline is never read, so overwriting it changes nothing.
read_baseline() {
  local commit=$BASE depth=
  if ! [[ $commit =~ ^[0-9a-f]{40,64}$ ]] || ! git cat-file -e "$commit" 2>/dev/null; then
    if [[ $(git rev-parse --is-shallow-repository) == true ]]; then depth=--depth=1; fi
    git fetch --quiet --no-tags ${depth:+"$depth"} -- origin "$BASE" || return
    commit=FETCH_HEAD
  fi
  if ! git cat-file -e "$commit:${BASELINE#./}" 2>/dev/null; then
    echo "The base has no $BASELINE. Merge a baseline before turning the gate on." >&2
    return 1
  fi
  mkdir "$folder/base"
  GIT_INDEX_FILE=$folder/base/.index git --literal-pathspecs --work-tree="$folder/base" \
    restore --source="$commit" -- "${BASELINE#./}"
}

# After a budget stop, compare says why it refuses the report. Only grade's --fail-on exits 1.
measure() {
  local status=0 printed
  printed=$(mktemp "$RUNNER_TEMP/casebook-printed-XXXXXX")
  casebook "$@" | tee "$printed" || status=$?
  # A private workspace's cache quotes its runs, and other branches can read what is saved.
  if [[ -d $workspace/.casebook/cache ]] && ! is_private; then echo cacheable=true >>"$outputs"; fi
  if [[ $status == 1 && $1 == *--fail-on* ]]; then
    failing_verdicts=$(sed -n 1p "$printed")
  elif [[ $status != 0 && $status != 3 ]]; then
    give_up
  fi
}

is_private() { tr -d '[:space:]' 2>/dev/null <"$workspace/casebook.json" | grep -q '"private":true'; }
first_line() { if [[ -f $1 ]]; then head -c 100000 "$1" | sed -n 1p | tr -d '\0'; fi; }
grader_of() { first_line "$1" | grep -o '"grader":{[^}]*}' || true; }
cases_of() { grep -o '"case":"[^"]*"' "$1" | sort; }

# Grades an agent report's runs again, if they are cases of the workspace. Else compare refuses the pair.
regrade_baseline() {
  local filters again=$folder/baseline-graded-again.jsonl
  filters=$(node "$(dirname "$0")/baseline-filters.mjs" "$baseline")
  casebook "$filters"$'\n'"$baseline_options" grade --output "$again" >/dev/null || return 0
  if [[ $(cases_of "$again") == "$(cases_of "$baseline")" ]]; then baseline=$again; fi
}

refuse() {
  echo "$1" >"$folder/errors.txt"
  give_up
}

BASE=${BASE:-$(default_base)}
[[ -n $BASE && -n ${BASELINE:-} ]] || refuse "The inputs base and baseline must not be empty."
[[ -z ${RUNS:-} || -z ${CANDIDATE:-} ]] || refuse "Give the input runs or the input candidate, and not both."
[[ -z ${TARGET:-} || -z ${RUNS:-}${CANDIDATE:-} ]] || refuse "Give the input target without runs or candidate."
[[ -n ${TARGET:-} || -z ${SCENARIOS:-}${RUN_OPTIONS:-} ]] || refuse "The inputs scenarios and run-options need target."
read_baseline 2>"$folder/errors.txt" || give_up
baseline=$folder/base/${BASELINE#./}
kind=$(first_line "$baseline" | sed -nE 's/^\{"format": *[0-9]+, *"kind": *"(grader|agent)".*/\1/p')
# --fail-on is for the candidate. The baseline may have the very faults that the pull request mends.
baseline_options=$(sed '/^[[:space:]]*--fail-on/d' <<<"${GRADE_OPTIONS:-}")
failing_verdicts=

if [[ -n ${TARGET:-} ]]; then
  # The runs are not redacted, so they stay out of the folder that a later step may upload.
  RUNS=$(mktemp -d "$RUNNER_TEMP/casebook-runs-XXXXXX")/runs.jsonl
  measure "${RUN_OPTIONS:-}" run --target "$TARGET" ${SCENARIOS:+--scenarios "$SCENARIOS"} --output "$RUNS"
fi

if [[ $kind == grader ]]; then
  casebook "${RESCORE_OPTIONS:-}" rescore "$baseline" | tee "$folder/rescore.txt" || give_up
elif [[ -z $kind && -n ${RUNS:-} ]]; then
  # Both sides are graded here, so a pull request that edits a policy or a grader is judged by it on both.
  measure "$baseline_options" grade "$baseline" --output "$folder/baseline.jsonl"
  baseline=$folder/baseline.jsonl
fi

candidate=${CANDIDATE:-$folder/candidate.jsonl}
if [[ -n ${RUNS:-} ]]; then
  measure "${GRADE_OPTIONS:-}" grade "$RUNS" --output "$candidate"
elif [[ -z ${CANDIDATE:-} ]]; then
  measure "${BENCH_OPTIONS:-}" bench --output "$candidate"
fi
if [[ $kind == agent && $(grader_of "$baseline") != "$(grader_of "$candidate")" ]]; then regrade_baseline; fi

status=0
casebook "${COMPARE_OPTIONS:-}" compare "$baseline" "$candidate" \
  --markdown "$folder/comparison.md" --junit "$folder/comparison.xml" --html "$folder/comparison.html" || status=$?
[[ $status -le 1 && -s $folder/comparison.md ]] || give_up

verdict=$(sed -n '1s/^## \([A-Z]*\):.*/\1/p' "$folder/comparison.md" | tr '[:upper:]' '[:lower:]')
if [[ -n $failing_verdicts ]]; then
  printf '## FAIL: Some runs have a verdict that grade-options fails with --fail-on\n\n    %s\n\n' "$failing_verdicts" |
    tee -a "$summary"
  verdict=fail status=1
fi
cat "$folder/comparison.md" >>"$summary"
if [[ -f $folder/rescore.txt ]]; then
  { printf '\n#### The baseline, rescored to the current labels\n\n'; quote "$folder/rescore.txt"; } >>"$summary"
fi
echo "verdict=$verdict" >>"$outputs"
exit "$status"
