- id: struyck/bassette
  note: >-
    The text gives no rules for Bassette. Under ours, the first three terms and the special case are right as
    printed, and the repair makes the whole series right, which suggests that they are the rules that Struyck meant.
