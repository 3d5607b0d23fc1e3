title: Our table
extends: crushing
rules:
  Crushing Criticals:
    table:
      rows:
        01-10:
          facts:
            Pass at: Ours101
          effects:
            Blackout:
              text: Our wording Ours102.
        11-13:
          sections:
            Healed without magic: Our wording Ours103.
          remove:
          - effects.Hurt
