<?xml version="1.0" encoding="UTF-8"?>
<chapter id="queen" version="2" picture="Wythoff(7,5)" theory="yes">
  <title>The Queen</title>
  <text>A race to the corner, and two lines of safe squares.</text>
  <notes>
    <timing phase="play" minutes="10">Pairs play on squared paper with a coin, from squares that they choose.</timing>
    <timing phase="collect" minutes="15">Settle three squares together. Then pupils fill in the board, starting at the corner.</timing>
    <timing phase="conjecture" minutes="12">Write the safe squares as pairs of numbers, and let groups predict the next two. Then look for a shortcut, and see which group’s fraction lasts longest.</timing>
    <timing phase="test" minutes="10">Vote on the far squares before anyone plays them.</timing>
    <timing phase="explain" minutes="13">One safe square in every line, the race with the marks, and the golden ratio.</timing>
    <mistake>Pupils forget the diagonal move, and find the equal heaps of Nim.</mistake>
    <mistake>After (2, 1) and (5, 3) they expect (8, 5). But column 5 and row 5 both have a safe square already.</mistake>
    <mistake>Pupils count the squares from 1, but the corner is (0, 0).</mistake>
    <ask>Why is the picture its own mirror image?</ask>
    <ask>How is this game played with two heaps of chips?</ask>
    <extension>Change the queen into a king, or a rook. Where are the safe squares then? Invent a Game draws them.</extension>
  </notes>
  <step id="first-race" kind="play" position="Wythoff(4,3)" plain="yes" phase="play">
    <title>A First Race</title>
    <text>Take turns at moving the queen any distance left, down or diagonally down and left. Whoever brings her to the corner wins. You start.</text>
    <hint>From which squares can the queen reach the corner? Keep off those.</hint>
    <reason at="won">From this square the queen cannot reach the corner, but every move puts her in line with it.</reason>
  </step>
  <step id="near" kind="who-wins" plain="yes" phase="collect">
    <title>Near the Corner</title>
    <question>Who wins from each of these squares?</question>
    <case position="Wythoff(1,2)"/>
    <case position="Wythoff(4,2)"/>
    <case position="Wythoff(5,3)"/>
    <hint>Can she go to a square that you know to be P?</hint>
    <reason at="start">A P square is called safe, because you are safe when you have put the queen on it.</reason>
  </step>
  <step id="more-games/queen" kind="conjecture" position="Wythoff(0,0)" grid="Wythoff(7,7)" given="1" own="12" why="yes" phase="collect">
    <title>The Queen’s Safe Squares</title>
    <text>Take turns at moving the queen any distance left, down or diagonally down and left. Whoever brings her to the corner wins. The grid is her board: mark each square P or N, starting near the corner.</text>
    <hint>A square is N if the queen can go from it to a P square.</hint>
    <reason position="Wythoff(7,7)" show="pairs">The P squares are marked here. The queen cannot move from one of them to another.</reason>
  </step>
  <step id="next-square" kind="open" position="Wythoff(9,9)" show="pairs" phase="conjecture">
    <title>The Next Safe Square</title>
    <text>Below the long diagonal, the safe squares so far are (2, 1), (5, 3) and (7, 4).</text>
    <question>Which safe squares come next? Give a rule for finding them one after another.</question>
    <hint>Take the row from the column in each pair. What do you get?</hint>
    <hint>Which is the lowest row that has no safe square yet? Remember their mirror images.</hint>
    <reason position="Wythoff(13,13)" show="pairs">Take the smallest number that no safe square uses yet, as the row. Make the difference one more than last time.</reason>
    <reason>That gives (10, 6), and then (13, 8).</reason>
  </step>
  <step id="formula" kind="conjecture" position="Wythoff(0,0)" grid="Wythoff(7,7)" search="Wythoff(63,63)" given="64" builder="yes" phase="conjecture">
    <title>A Shortcut</title>
    <text>The safe squares go on: (10, 6), (13, 8), (15, 9), (18, 11). Their differences are 4, 5, 6 and 7.</text>
    <question>Build a rule that tells whether a square is safe, without listing all those before it.</question>
    <paper>Carry your list of safe squares on, and write the difference of the two numbers beside each. Then find a rule that tells whether a square is safe, without listing all those before it.</paper>
    <rule claim="lost = (min(a, second) = 8*abs(a - second)/5)">It is P exactly when the smaller number is the whole part of 8 ÷ 5 times the difference.</rule>
    <hint>Divide the smaller number by the difference, for each safe square. Are the answers close together?</hint>
    <hint>Try the fraction of one safe square on all the others.</hint>
    <reason>The fraction 21 ÷ 13 lasts longer, but every fraction fails in the end.</reason>
    <reason position="Wythoff(11,11)" show="pairs">A square is safe exactly when its smaller number is the whole part of 1.618… times the difference.</reason>
  </step>
  <step id="far" kind="who-wins" phase="test">
    <title>Further Out</title>
    <question>Use your rule. Who wins from each of these squares?</question>
    <case position="Wythoff(20,12)"/>
    <case position="Wythoff(14,12)"/>
    <hint>Look along her row, her column and her diagonal for a safe square.</hint>
    <reason at="winning" show="pairs">Her diagonal has the difference 2, so it leads to (5, 3).</reason>
    <reason at="won" show="pairs">From there, no move reaches another safe square.</reason>
  </step>
  <step id="three-ways" kind="all-wins" position="Wythoff(12,10)" phase="test">
    <title>More Than One Way</title>
    <question>Find every winning move from this square.</question>
    <hint>There can be one in each of her three directions.</hint>
    <reason at="start" show="pairs">Her row and her diagonal each lead to a safe square. The safe square of her column lies above her.</reason>
  </step>
  <step id="one-each" kind="open" position="Wythoff(9,9)" show="pairs" phase="explain">
    <title>One in Every Line</title>
    <question>Why can no row, column or diagonal hold two safe squares?</question>
    <hint>Suppose that the queen stood on the further one of the two.</hint>
    <reason at="start">The queen could go from one to the other, and a move between two P-positions is impossible.</reason>
  </step>
  <step id="more-games/race" kind="play" position="Wythoff(11,9)" show="pairs" phase="explain">
    <title>Race to the Corner</title>
    <text>Bring the queen to a marked square on every turn.</text>
    <reason at="won">From a marked square, no move reaches another. From any other square, some move does.</reason>
  </step>
  <step id="golden" kind="slide" position="Wythoff(18,18)" show="pairs" phase="explain">
    <title>Two Straight Lines</title>
    <text>Seen from afar, the safe squares lie along two lines.</text>
    <reason>Divide column by row on the lower line: 5 ÷ 3, 13 ÷ 8, 18 ÷ 11. The answers settle down at 1.618…</reason>
    <reason>That is the golden ratio. Willem Wythoff proved this in 1907.</reason>
  </step>
</chapter>
