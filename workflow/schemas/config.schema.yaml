$schema: https://json-schema.org/draft/2020-12/schema
# Scalars are read as text. Each description completes the message "expected ...".
# The names, values and limits of a dataset's keys are checked against its declaration.
description: settings of the form "name:" and a value
type: object
additionalProperties: false
properties:
  format:
    description: 1, the only config format that this deludo knows
    const: "1"
  datasets:
    description: a dataset's name and its ranges on each line
    type: object
    additionalProperties:
      $ref: "#/$defs/ranges"
  gale:
    description: the settings long_runs and targets_per_job
    type: object
    additionalProperties: false
    properties:
      long_runs:
        description: a dataset's name and its ranges on each line
        type: object
        additionalProperties: false
        properties:
          gale_grid: {$ref: "#/$defs/ranges"}
          gale_first_draws: {$ref: "#/$defs/ranges"}
          gale_diagonals: {$ref: "#/$defs/ranges"}
      targets_per_job:
        description: a whole number from 1 to 9999
        type: string
        pattern: "^[1-9][0-9]{0,3}$"
  source_folders:
    description: a list of folders, such as [sources]
    type: array
    items: {description: a folder, type: string, minLength: 1}
  skip_sources:
    description: a list of sources, such as [gale]
    type: array
    items: {description: the name of a source, type: string}
  stale_notes:
    description: warn or fail
    enum: [warn, fail]
$defs:
  ranges:
    description: "a block such as {p: 0..52}, or a list of blocks"
    type: [object, array]
    minItems: 1
    additionalProperties:
      $ref: "#/$defs/range"
    items:
      description: "a block such as {p: 0..52}"
      type: object
      additionalProperties:
        $ref: "#/$defs/range"
  range:
    description: a number, a range such as 2..13, or a list of these
    type: [string, array]
    minItems: 1
    items: {description: a number or a range such as 2..13, type: string}
