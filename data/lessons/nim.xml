<?xml version="1.0" encoding="UTF-8"?>
<chapter id="nim" version="2" picture="N3 + N5">
  <title>Nim</title>
  <text>Heaps of chips, one rule, and six challenges. Start here.</text>
  <notes>
    <timing phase="play" minutes="7">Show one move, and let two pupils play. Then everyone plays in pairs.</timing>
    <timing phase="collect" minutes="10">Challenges 1 to 4. Agree on the words: P if the previous player wins, and N if the next one does.</timing>
    <timing phase="conjecture" minutes="6">Challenge 5. Let pupils test a wrong rule too, and look at what breaks it.</timing>
    <timing phase="explain" minutes="7">The copying strategy. Then take a vote on challenge 6, and leave it open: the class wins it at the end of the hour.</timing>
    <mistake>Pupils say who won their one game, and not who can force a win.</mistake>
    <mistake>“An even number of chips is P” fits the first examples. Heaps of 2 and 0 break it.</mistake>
    <ask>What would you like to hand to your opponent?</ask>
    <ask>The grid stops at 5. How do you know about two heaps of 100?</ask>
    <extension>Find three heaps, none of them empty, that are a P-position. Keep a list.</extension>
  </notes>
  <step id="take" kind="move" position="N3 + N5" goal="target" target="N3 + N2" guided="yes" phase="play">
    <title>Taking Chips</title>
    <text>Two players take turns. On your turn you take as many chips as you like from one heap, but at least one. One click takes a chip and all that are above it. Try it: take the three chips that are lifted.</text>
    <paper>Two players take turns. On your turn you take as many chips as you like from one heap, but at least one. Try it: cross out three chips of heap B.</paper>
    <hint>A click takes that chip and every chip above it.</hint>
    <reason>That is all there is to a move: one heap, any number of chips.</reason>
  </step>
  <step id="win" kind="play" position="N1 + N2" plain="yes" phase="play">
    <title>Winning</title>
    <text>Whoever takes the last chip wins, because the other player then has no move. You start. Can you beat the computer?</text>
    <paper>Whoever takes the last chip wins. Play these heaps with a partner. How can the first player be sure to win?</paper>
    <reason>Nothing in Nim is luck. From every position, one of the two players can force a win.</reason>
    <reason>The challenges ask you which one.</reason>
  </step>
  <step id="1" kind="who-wins" challenge="yes" position="N0" phase="collect">
    <title>Challenge Nim 1</title>
    <text>The next player is the one whose turn it is. The previous player is the other one.</text>
    <question>This heap is empty. Who wins?</question>
    <hint>Whoever cannot move has lost. Whose turn is it?</hint>
    <reason>A position that the previous player wins is called a P-position. This is the smallest one.</reason>
  </step>
  <step id="2" kind="who-wins" challenge="yes" n="7" from="1" to="16" why="yes" phase="collect">
    <title>Challenge Nim 2</title>
    <question>Who wins one heap of 1 chip? Of 2 chips? Of any number n of chips, from 1 up?</question>
    <case position="N1">Who wins one heap of 1 chip?</case>
    <case position="N2">Who wins one heap of 2 chips?</case>
    <case position="N{n}">Who wins one heap of n chips, for any n from 1 up?</case>
    <hint>You may take as many chips as you like.</hint>
    <reason at="winning">However many chips there are, the next player takes them all.</reason>
    <reason at="won">A position that the next player wins is called an N-position.</reason>
  </step>
  <step id="3" kind="who-wins" challenge="yes" n="4" from="1" to="16" why="yes" phase="collect">
    <title>Challenge Nim 3</title>
    <question>Who wins two heaps of 1 chip? And any two equal heaps?</question>
    <case position="N1 + N1">Who wins two heaps of 1 chip?</case>
    <case position="N{n} + N{n}">Who wins two equal heaps of n chips, whatever n is?</case>
    <hint>What happens to a player who empties one heap?</hint>
    <hint>After one move the heaps differ. Can the other player make them equal again?</hint>
    <reason at="start" show="mirror">Think of a mirror between the heaps. Whatever is taken from one can be taken from the other.</reason>
    <reason>So any two equal heaps are a P-position.</reason>
  </step>
  <step id="4" kind="who-wins" challenge="yes" n="7" m="2" from="0" to="16" unequal="yes" why="yes" phase="collect">
    <title>Challenge Nim 4</title>
    <question>Who wins heaps of 3 and 5? And any two unequal heaps?</question>
    <case position="N3 + N5">Who wins heaps of 3 and 5?</case>
    <case position="N{n} + N{m}">Who wins any two unequal heaps, of n and m chips?</case>
    <hint>Which positions would you like to hand to your opponent?</hint>
    <hint>You found out who wins two equal heaps.</hint>
    <reason at="winning">Take from the taller heap, until the two are equal.</reason>
    <reason at="won" show="mirror">Equal heaps are a P-position, so any two unequal heaps are an N-position.</reason>
  </step>
  <step id="5" kind="conjecture" challenge="yes" position="N0 + N0" grid="N5 + N5" search="N20 + N20" builder="yes" why="yes" phase="conjecture">
    <title>Challenge Nim 5</title>
    <text>A conjecture is a guess that fits all that you have seen. What you found in earlier challenges is filled in.</text>
    <question>Mark each pair of heaps P or N. Then conjecture a rule for two heaps.</question>
    <paper>A conjecture is a guess that fits all that you have seen. Mark each pair of heaps P or N. Then conjecture a rule for two heaps.</paper>
    <rule claim="lost = (a = b)">It is P exactly when the heaps are equal.</rule>
    <hint>A cell is N if one of its moves leads to a P cell. If none does, it is P.</hint>
    <reason position="N12 + N12" show="mirror">No grid can hold every pair of heaps, though. To cover them all you need an argument, such as copying.</reason>
  </step>
  <step id="copy" kind="play" position="N{n} + N{n}" n="6" from="1" to="16" show="mirror" phase="explain">
    <title>The Copying Strategy</title>
    <text>The computer starts from two equal heaps. Whatever it takes from one heap, take the same from the other.</text>
    <paper>Let your partner start from two equal heaps. Whatever they take from one heap, take the same from the other. Who takes the last chip?</paper>
    <reason at="start" show="mirror">After each of your turns the heaps are equal, so you always have a move to copy.</reason>
    <reason position="N1 + N1" show="mirror">The chips run out, and the one left without a move cannot be you. That works for every n.</reason>
  </step>
  <step id="6" kind="who-wins" challenge="yes" position="N3 + N5 + N8" later="yes" phase="explain">
    <title>Challenge Nim 6</title>
    <question>Who wins heaps of 3, 5 and 8?</question>
    <hint>Never leave two equal heaps beside a third: your opponent would take the third one away.</hint>
    <hint>Try small cases first. Heaps of 1, 2 and 3 are a P-position, and so are 1, 4 and 5.</hint>
    <hint>Heaps of 2, 4 and 6 are a P-position too. Now look for one with 3 and 5 in it.</hint>
    <reason at="start">Three heaps are hard! There is a rule for them, and a different game will show it to you.</reason>
  </step>
</chapter>
