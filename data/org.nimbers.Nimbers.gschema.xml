<?xml version="1.0" encoding="UTF-8"?>
<!-- Version 1. A released key keeps its name, type and meaning; a change needs a new key. -->
<schemalist gettext-domain="nimbers">
  <schema id="org.nimbers.Nimbers" path="/org/nimbers/Nimbers/">
    <key name="show-verdict" type="b">
      <default>true</default>
      <summary>Show who wins</summary>
    </key>
    <key name="show-nimbers" type="b">
      <default>true</default>
      <summary>Show the nimber of each component</summary>
    </key>
    <key name="show-winning-moves" type="b">
      <default>true</default>
      <summary>Mark the winning moves</summary>
    </key>
    <key name="show-values" type="b">
      <default>false</default>
      <summary>Show on each chip what clicking it leaves</summary>
    </key>
  <key name="memory-budget" type="u">
      <default>0</default>
      <summary>The most memory that solving may use, in MiB</summary>
      <description>0 means 1 GiB, or a quarter of the memory if that is less.</description>
    </key>
  </schema>
</schemalist>
