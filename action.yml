name: Casebook gate
description: Fails a pull request whose grader or agent does worse than the baseline on the base branch.
branding:
  icon: check-square
  color: green

inputs:
  baseline:
    description: The path, from the repository's root, of the baseline report or of the baseline's runs. It is read from the base branch.
    required: true
  runs:
    description: A file or folder of an agent's runs that an earlier step wrote. The action grades them.
    default: ""
  target:
    description: An agent for `casebook run`, whose runs the action then grades.
    default: ""
  scenarios:
    description: The name or file of the scenarios to run it on. Without it, `run-options` must have `--replay`.
    default: ""
  candidate:
    description: A report that an earlier step wrote. Without it, `runs` or `target`, the action runs `casebook bench`.
    default: ""
  dir:
    description: The workspace.
    default: "."
  bench-options:
    description: Options for `casebook bench`, one to a line, each with its value and no quotes.
    default: ""
  run-options:
    description: Options for `casebook run`, in the same form.
    default: ""
  grade-options:
    description: Options for `casebook grade`, in the same form. `--fail-on` applies to the new runs alone.
    default: ""
  rescore-options:
    description: Options for `casebook rescore`, in the same form.
    default: ""
  compare-options:
    description: Options for `casebook compare`, in the same form.
    default: ""
  base:
    description: The commit or branch of `origin` that holds the baseline. Without it, the commit that the pull request was merged into for this test.
    default: ""
  casebook:
    description: The path of an installed `casebook`. Without it, the action builds its own.
    default: ""

outputs:
  verdict:
    description: pass, inconclusive or fail. Empty when the reports could not be compared.
    value: ${{ steps.gate.outputs.verdict }}
  folder:
    description: Holds comparison.md, comparison.xml, comparison.html and the reports.
    value: ${{ steps.gate.outputs.folder }}

runs:
  using: composite
  steps:
    - name: Build Casebook
      if: inputs.casebook == ''
      shell: bash
      run: cd "$GITHUB_ACTION_PATH" && npm start --silent -- --version

    - name: Restore the grader cache
      id: cache
      if: inputs.candidate == ''
      uses: actions/cache/restore@v4
      with:
        path: ${{ inputs.dir }}/.casebook/cache
        key: casebook-${{ inputs.baseline }}-${{ github.run_id }}-${{ github.run_attempt }}
        restore-keys: casebook-${{ inputs.baseline }}-

    - name: Gate
      id: gate
      shell: bash
      env:
        BASE: ${{ inputs.base }}
        EVENT_BASE: ${{ github.event.pull_request.base.sha || github.event.merge_group.base_sha || github.event.repository.default_branch }}
        BASELINE: ${{ inputs.baseline }}
        RUNS: ${{ inputs.runs }}
        TARGET: ${{ inputs.target }}
        SCENARIOS: ${{ inputs.scenarios }}
        CANDIDATE: ${{ inputs.candidate }}
        WORKSPACE_DIR: ${{ inputs.dir }}
        BENCH_OPTIONS: ${{ inputs.bench-options }}
        RUN_OPTIONS: ${{ inputs.run-options }}
        GRADE_OPTIONS: ${{ inputs.grade-options }}
        RESCORE_OPTIONS: ${{ inputs.rescore-options }}
        COMPARE_OPTIONS: ${{ inputs.compare-options }}
        CASEBOOK_BIN: ${{ inputs.casebook }}
      run: bash "$GITHUB_ACTION_PATH/scripts/gate-action.sh"

    # After a failed gate too, so that answers are paid for once.
    - name: Save the grader cache
      if: always() && steps.gate.outputs.cacheable == 'true'
      uses: actions/cache/save@v4
      with:
        path: ${{ inputs.dir }}/.casebook/cache
        key: ${{ steps.cache.outputs.cache-primary-key }}
