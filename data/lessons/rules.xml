<?xml version="1.0" encoding="UTF-8"?>
<chapter id="rules" version="2" picture="Moore(3,5,6,7)" theory="yes">
  <title>Two Old Puzzles</title>
  <text>Moore’s Nim, and a card trick for the unwary.</text>
  <step id="moore-play" kind="play" position="Moore(1,2,3)">
    <title>Moore’s Nim</title>
    <text>Take chips from one heap, or from each of two. The last chip wins. You start.</text>
    <hint>With only two heaps left, the next player takes everything.</hint>
    <reason at="won">Three heaps of 1 are P: one or two of them go, and you take the rest.</reason>
  </step>
  <step id="moore-equal" kind="who-wins">
    <title>Three of a Kind</title>
    <question>Take from one heap or from two. Who wins?</question>
    <case position="Moore(2,2,2)"/>
    <case position="Moore(1,2,3,3)"/>
    <hint>Part the heaps into groups of 1, 2 and 4, and count each size.</hint>
    <reason at="start">Each 3 is a 2 and a 1, so there are three 1s and three 2s. A position is P when every count is a multiple of 3.</reason>
  </step>
  <step id="moore-move" kind="move" position="Moore(2,3,4)">
    <title>Make Threes</title>
    <text>Take from one heap or from two. Find the winning move.</text>
    <hint>Make the number of groups of each size a multiple of 3.</hint>
    <reason at="won">Eliakim Moore found this rule in 1910.</reason>
  </step>
  <step id="cards-end" kind="move" position="Game(10,4,4,4,3,3,2: (t,a,b,c,d,e,f) -> (t-1,a-1,b,c,d,e,f); (t-2,a,b-1,c,d,e,f); (t-3,a,b,c-1,d,e,f); (t-4,a,b,c,d-1,e,f); (t-5,a,b,c,d,e-1,f); (t-6,a,b,c,d,e,f-1))">
    <title>Thirty-One</title>
    <text>There are four cards each of 1 to 6, drawn as chips. Play one, without taking the total past 31. Here 10 is left to go. Find the winning card.</text>
    <hint>Whatever your opponent plays, you would like to make it up to 7.</hint>
    <reason at="won">Leave a multiple of 7, as in any game of taking 1 to 6.</reason>
  </step>
  <step id="cards-trap" kind="who-wins" position="Game(7,4,4,0,1,4,4: (t,a,b,c,d,e,f) -> (t-1,a-1,b,c,d,e,f); (t-2,a,b-1,c,d,e,f); (t-3,a,b,c-1,d,e,f); (t-4,a,b,c,d-1,e,f); (t-5,a,b,c,d,e-1,f); (t-6,a,b,c,d,e,f-1))">
    <title>Out of Cards</title>
    <question>There is 7 left to play, but all the threes are gone. Who wins?</question>
    <hint>Which card would the second player need, to answer a 4?</hint>
    <reason at="won">The first player plays the last 4, and there is no 3 to answer it.</reason>
  </step>
  <step id="cards-start" kind="move" position="Thirty-One">
    <title>The Whole Game</title>
    <text>The total starts at 0, so 31 is left. Find a winning first card.</text>
    <hint>The 3 looks right, but your opponent then plays 4 after 4, and you run out of threes.</hint>
    <reason at="won">The simple rule fails, because the cards run out. The winning starts are 1, 2 and 5.</reason>
  </step>
</chapter>
