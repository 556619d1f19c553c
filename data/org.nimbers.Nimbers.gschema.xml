<?xml version="1.0" encoding="UTF-8"?>
<!-- Version 1. A released key keeps its name, type and meaning; a change needs a new key. -->
<schemalist gettext-domain="nimbers">
  <enum id="org.nimbers.Nimbers.Opponent">
    <value nick="easy" value="0"/>
    <value nick="greedy" value="1"/>
    <value nick="copier" value="2"/>
    <value nick="clever" value="3"/>
    <value nick="twofold" value="4"/>
    <value nick="perfect" value="5"/>
    <value nick="friend" value="6"/>
  </enum>
  <enum id="org.nimbers.Nimbers.Starter">
    <value nick="winning-side" value="0"/>
    <value nick="person" value="1"/>
    <value nick="computer" value="2"/>
  </enum>
  <enum id="org.nimbers.Nimbers.Ending">
    <value nick="usual" value="0"/>
    <value nick="normal" value="1"/>
    <value nick="misere" value="2"/>
  </enum>
  <enum id="org.nimbers.Nimbers.Size">
    <value nick="small" value="0"/>
    <value nick="standard" value="1"/>
    <value nick="large" value="2"/>
  </enum>
  <enum id="org.nimbers.Nimbers.PlayMode">
    <value nick="medals" value="0"/>
    <value nick="friend" value="1"/>
    <value nick="custom" value="2"/>
  </enum>
  <schema id="org.nimbers.Nimbers" path="/org/nimbers/Nimbers/">
    <key name="window-size" type="(ii)">
      <default>(1200, 800)</default>
      <summary>The size of the window</summary>
    </key>
    <key name="window-maximized" type="b">
      <default>false</default>
      <summary>Whether the window is maximized</summary>
    </key>
    <key name="view" type="s">
      <default>"explore"</default>
      <summary>The view that was showing last</summary>
    </key>
    <key name="show-verdict" type="b">
      <default>true</default>
      <summary>Show who wins</summary>
    </key>
    <key name="show-nimbers" type="b">
      <default>true</default>
      <summary>Show the nimber of each term</summary>
    </key>
    <key name="show-winning-moves" type="b">
      <default>true</default>
      <summary>Mark the winning moves</summary>
    </key>
    <key name="show-groups" type="b">
      <default>true</default>
      <summary>Part heaps into powers of two, and count the columns of Jim rows</summary>
    </key>
    <key name="show-values" type="b">
      <default>false</default>
      <summary>Show on each chip what clicking it leaves</summary>
    </key>
    <key name="show-pairs" type="b">
      <default>false</default>
      <summary>Show the pairs of pyramids, and what other games’ strategies look at</summary>
    </key>
    <key name="show-paths" type="b">
      <default>false</default>
      <summary>Draw the Dyck path over each pyramid</summary>
    </key>
    <key name="play-mode" enum="org.nimbers.Nimbers.PlayMode">
      <default>"medals"</default>
      <summary>Whether new games are for medals, with a friend, or as the other keys say</summary>
    </key>
    <key name="opponent" enum="org.nimbers.Nimbers.Opponent">
      <default>"easy"</default>
      <summary>Whom new games are played against</summary>
    </key>
    <key name="starter" enum="org.nimbers.Nimbers.Starter">
      <default>"winning-side"</default>
      <summary>Who starts a new game</summary>
    </key>
    <key name="ending" enum="org.nimbers.Nimbers.Ending">
      <default>"usual"</default>
      <summary>Whether the last move of a new game wins or loses</summary>
    </key>
    <key name="size" enum="org.nimbers.Nimbers.Size">
      <default>"standard"</default>
      <summary>The size of new games</summary>
    </key>
    <key name="sound" type="b">
      <default>true</default>
      <summary>Play sounds, outside a class</summary>
    </key>
    <key name="class-folder" type="ay">
      <default>b""</default>
      <summary>The folder whose results a teacher looked at last</summary>
    </key>
    <key name="shared-p-positions" type="as">
      <default>[]</default>
      <summary>The P-positions that a class has found at the projector, the latest first</summary>
    </key>
    <key name="paper" type="a{sv}">
      <default>{}</default>
      <summary>The paper of worksheets</summary>
      <description>While it is empty, the paper is that of the locale.</description>
    </key>
    <key name="print-settings" type="a{sv}">
      <default>{}</default>
      <summary>The printer that was used last, and whether it printed on both sides</summary>
    </key>
    <key name="memory-budget" type="u">
      <default>0</default>
      <summary>The most memory that solving may use, in MiB</summary>
      <description>0 means 1 GiB, or a quarter of the memory if that is less.</description>
    </key>
  </schema>
</schemalist>
