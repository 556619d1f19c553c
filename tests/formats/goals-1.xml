<?xml version="1.0" encoding="UTF-8"?>
<chapter id="goals" version="1">
  <title>Goals</title>
  <step id="take" kind="move" position="N3 + N5" goal="equals" target="N3 + N2" guided="yes"/>
  <step id="apart" kind="move" position="UUUDUDUDDD" goal="comes-apart"/>
  <step id="reply" kind="move" position="UUUUDUDDDD" goal="is-p"/>
  <step id="mend" kind="move" position="UUDUUUUDDDDD" goal="has-none" measure="broken"/>
  <step id="long" kind="build" position="J000" goal="longest-game" moves="17"/>
</chapter>
