<?xml version="1.0" encoding="UTF-8"?>
<chapter id="own-game" version="2" picture="Game(4,3: any (a,b) -> (k,b-k) if k &lt; b)" theory="yes">
  <title>A Game of Your Own</title>
  <text>Crack three new rules, and then invent one.</text>
  <notes>
    <timing phase="play" minutes="10">Three tables, each with one of the games. Give only the rule.</timing>
    <timing phase="collect" minutes="8">Each table collects P-positions of its game.</timing>
    <timing phase="conjecture" minutes="8">Crack Empty and Divide together, as a model for the work to come.</timing>
    <timing phase="test" minutes="22">Pairs invent a game, swap it with another pair, and test each other’s conjectures. In a class, Invent a Game opens only while everything is assigned with answers. Each pupil’s rule then appears in Class Results.</timing>
    <timing phase="explain" minutes="12">Each pair reports its rule, its P-positions, and how sure it is.</timing>
    <mistake>The game can go on for ever, or the players have different moves.</mistake>
    <mistake>The rule has so many parts that no pattern shows. Change one thing at a time.</mistake>
    <mistake>A pattern is reported as proved.</mistake>
    <ask>Why must your game end?</ask>
    <ask>What is the smallest position that you have not checked?</ask>
    <extension>Open your game in Patterns, in the Lab. Does Suggest a Pattern agree with you?</extension>
  </notes>
  <step id="divide" kind="play" position="Empty and Divide(4,3)" plain="yes" phase="play">
    <title>Empty and Divide</title>
    <text>Throw one heap away, and divide the other into two heaps that are not empty. Whoever cannot move loses. To move, click both heaps to their new sizes. You start.</text>
    <paper>Throw one heap away, and divide the other into two heaps that are not empty. Whoever cannot move loses. Start, and beat a partner.</paper>
    <hint>The game ends at two heaps of 1.</hint>
    <reason at="won">Nobody has told you how to win this game. But you have a method: start at the end, and collect P-positions.</reason>
  </step>
  <step id="euclid" kind="play" position="Euclid(7,3)" plain="yes" phase="play">
    <title>Euclid</title>
    <text>Take a multiple of one heap from the other. Whoever empties a heap wins. You start.</text>
    <hint>Leave a position in which your opponent has only one move.</hint>
    <reason at="won">Many moves in this game are forced. The player who first has a choice can win.</reason>
  </step>
  <step id="squares" kind="play" position="S13(square(k))" plain="yes" phase="play">
    <title>Subtract a Square</title>
    <text>Take 1, 4, 9 or any other square number of chips. The last chip wins. You start.</text>
    <hint>Heaps of 2 and 5 are P. Work upwards from there.</hint>
    <reason at="won">One short rule is enough to make a hard game.</reason>
  </step>
  <step id="square-line" kind="conjecture" position="S0(square(k))" grid="S29(square(k))" given="3" own="9" phase="collect">
    <title>A Line with No Pattern</title>
    <text>You may take any square number of chips.</text>
    <question>Mark each heap P or N.</question>
    <hint>Look back 1, 4, 9, 16 and 25 cells for a P.</hint>
    <reason>It looks as if it repeats every 5 chips, until 25. This game has no period.</reason>
  </step>
  <step id="euclid-few" kind="who-wins" plain="yes" phase="collect">
    <title>Close or Far Apart</title>
    <question>Who wins each game of Euclid?</question>
    <case position="Euclid(3,2)"/>
    <case position="Euclid(5,3)"/>
    <case position="Euclid(8,5)"/>
    <hint>Each of these has only one move.</hint>
    <reason at="start">Two different heaps are P when the larger is less than 1.618… times the smaller. That is the golden ratio again.</reason>
  </step>
  <step id="divide-rule" kind="conjecture" position="Game(1,1: any (a,b) -> (k,b-k) if k &lt; b)" grid="Empty and Divide(6,6)" search="Empty and Divide(24,24)" given="6" own="9" builder="yes" why="yes" phase="conjecture">
    <title>Crack Empty and Divide</title>
    <text>The grid has one heap across and the other up.</text>
    <question>Mark each pair of heaps P or N. Then conjecture a rule.</question>
    <rule claim="lost = (odd(a) and odd(second))">It is P exactly when both heaps are odd.</rule>
    <hint>Into which two numbers can you divide an even heap? And an odd one?</hint>
    <reason position="Empty and Divide(5,7)">An even heap can be divided into two odd ones. An odd heap always leaves an even one.</reason>
  </step>
  <step id="divide-win" kind="play" position="Empty and Divide(9,12)" phase="test">
    <title>Try Your Rule</title>
    <text>Use your rule to win this game of Empty and Divide. You start.</text>
    <reason at="won">Leave two odd heaps every time.</reason>
  </step>
  <step id="euclid-move" kind="move" position="Euclid(13,5)" phase="test">
    <title>A Choice in Euclid</title>
    <text>Take 5 or 10 from the larger heap. Which wins?</text>
    <hint>You have met one of the two results.</hint>
    <reason at="won">With a choice, you can make the next forced move yourself or leave it to your opponent. One of the two must win.</reason>
  </step>
  <step id="square-move" kind="move" position="S23(square(k))" phase="test">
    <title>Squares Again</title>
    <text>Use your line. Take a square number of chips, and leave a P-position.</text>
    <reason at="won">Even with no rule, a table is enough to win.</reason>
  </step>
  <step id="invent" kind="open" position="Game(5,4: (a,b) -> (a-k,b); (a-k,b-k))" invent="yes" phase="test">
    <title>Invent a Game</title>
    <text>Change one thing in a game that you know, or start afresh. Both players must have the same moves, and the game must end.</text>
    <question>What is the rule of your game?</question>
    <hint>You could limit how much may be taken, allow a move in two heaps, or let chips move from one heap to another.</hint>
    <reason>A good game has a short rule, and small positions that you can work out by hand.</reason>
  </step>
  <step id="report" kind="open" position="Game(5,4: (a,b) -> (a-k,b); (a-k,b-k))" invent="yes" phase="explain">
    <title>Your Report</title>
    <question>Which positions of your game are P? Say what you have proved, and what is only a conjecture.</question>
    <hint>To prove a list, show that no move stays in it, and that every other position has a move into it.</hint>
    <reason>A proof has two halves. No move leads from one of your P-positions to another, and every other position has a move to one.</reason>
  </step>
</chapter>
