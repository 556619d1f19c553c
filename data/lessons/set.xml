<?xml version="1.0" encoding="UTF-8"?>
<!-- The kinds of step, as the editor offers them, each with a position that suits it and its usual
     words. The positions of a list are asked as "who-wins". -->
<chapter id="set" version="2">
  <title>My Challenges</title>
  <text>A challenge set: who wins each position?</text>
  <step id="who-wins" kind="who-wins" position="N3 + N4">
    <title>Who wins?</title>
    <text>Say who wins, and then beat the computer.</text>
    <question>Who wins: the next player or the previous one? How?</question>
    <hint>Make the position smaller, and settle that one first.</hint>
    <hint>A move wins if it leaves a position where the previous player wins.</hint>
  </step>
  <step id="play" kind="play" position="N3 + N4">
    <title>Beat the computer</title>
    <text>Play a whole game from the side that can win.</text>
    <paper>Play this position with a partner. Which player can always win, and how?</paper>
  </step>
  <step id="move" kind="move" position="N3 + N4">
    <title>Find a move</title>
    <text>Make one move that meets a goal, or say that there is none.</text>
    <question>Find a winning move, if there is one.</question>
  </step>
  <step id="all-wins" kind="all-wins" position="N3 + N4">
    <title>Find all winning moves</title>
    <text>Play each of them, and say when there are no more.</text>
    <question>Find all the winning moves.</question>
  </step>
  <step id="conjecture" kind="conjecture" position="N5 + N5">
    <title>Fill in a grid</title>
    <text>Mark each cell P or N. Then build a rule, which the app tests on larger positions. The table shows the last cell.</text>
    <question>Mark each position P or N.</question>
  </step>
  <step id="build" kind="build" position="N3 + N4">
    <title>Build a position</title>
    <text>Change the last heap or row until a goal is met.</text>
    <question>Change only the last heap or row, so that the previous player wins.</question>
  </step>
  <step id="longest" kind="longest" position="N3 + N4">
    <title>Longest game</title>
    <text>Say how long the game can last, and play such a game.</text>
    <question>How many moves can this game last at most?</question>
  </step>
  <step id="nimber" kind="nimber" position="N3 + N4">
    <title>Give the nimber</title>
    <text>Type the size of the Nim heap that plays like the position.</text>
    <question>What is the nimber of this position?</question>
  </step>
  <step id="label" kind="label" position="S7(2,3)">
    <title>Label a graph</title>
    <text>Give every position that can arise its nimber, from the end backwards. There can be up to 30.</text>
    <question>Label each position with its nimber.</question>
  </step>
  <step id="open" kind="open" position="N3 + N4">
    <title>Open question</title>
    <text>Answer in a few sentences, which you can read under Class Results.</text>
  </step>
  <step id="slide" kind="slide" position="N3 + N4">
    <title>Slide</title>
    <text>Only read and look. Write its introduction under Words.</text>
  </step>
  <step id="count" kind="count" position="P5" measure="pairs">
    <title>Count in a pyramid</title>
    <text>Count the pairs or the summits of a Pyranim position.</text>
  </step>
  <step id="bouton" kind="bouton" position="N3 + N5 + N12" part="sum">
    <title>Bouton’s proof</title>
    <text>Work through one part of the proof, on up to three Nim heaps.</text>
    <paper>Part each heap into groups of 8, 4, 2 and 1. What is the nim-sum?</paper>
  </step>
  <step id="calls" kind="calls" position="misere S7(1-4)">
    <title>Trace a recursion</title>
    <text>Step through the textbook program for Take 1 to 4.</text>
    <question>How many direct answers does the program need?</question>
  </step>
  <step id="costs" kind="costs" position="misere S21(1-4)">
    <title>Cost of the recursion</title>
    <text>Compare what that program costs with a formula.</text>
    <question>At which n is the formula first wrong?</question>
  </step>
</chapter>
