<?xml version="1.0" encoding="UTF-8"?>
<list version="1">
  <step kind="who-wins" position="N3 + N5 + J0110 + P4" id="=N3 + N5 + J0110 + P4"></step>
</list>
