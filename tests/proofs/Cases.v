(** Evaluates the proved functions, for test-proofs.c to hold the solver to.
    Each case is a list of numbers, of which the first tells the kind. *)

Require Import NArith List.
From Nimbers Require Import NimSum Nim Jim TakeAway Pyranim Pairing.
Import ListNotations.
Open Scope N_scope.

Definition below (n : nat) : list N := map N.of_nat (seq 0 n).

Fixpoint tuples {A} (items : list A) (length : nat) : list (list A) :=
  match length with
  | O => [[]]
  | S shorter => flat_map (fun item => map (cons item) (tuples items shorter)) items
  end.

(** Knuth's MMIX generator, cut to 63 bits or fewer. *)
Definition step (seed : N) : N := (seed * 6364136223846793005 + 1442695040888963407) mod 2 ^ 64.

Fixpoint draw (count : nat) (bits seed : N) : list N :=
  match count with
  | O => []
  | S fewer => N.shiftr (step seed) (64 - bits) :: draw fewer bits (step seed)
  end.

Definition seeded : list (list N) :=
  map (fun seed => draw (S (N.to_nat (seed mod 5))) (63 - seed / 5 mod 4 * 15) seed) (draw 300 63 1).

(** Large heaps hardly ever balance by chance, so each seeded position is balanced once too. *)
Definition nim_positions : list (list N) :=
  flat_map (tuples (below 8)) [1; 2; 3]%nat ++ tuples (below 6) 4
  ++ seeded ++ map (fun heaps => nim_sum heaps :: heaps) seeded.

(** 0, lost in misère play, the nim-sum, the heaps, and the heaps after the winning move. *)
Definition nim_case (heaps : list N) : list N :=
  [0; N.b2n (misere_lost heaps); nim_sum heaps] ++ heaps ++ winning_move heaps.

(** 1, the length of the row, its value before and after the flips, and whether they are legal. *)
Definition jim_cases (length : nat) : list (list N) :=
  let rows := tuples [false; true] length in
  map (fun '(disks, flips) =>
         [1; N.of_nat length; value disks; value (flip disks flips); N.b2n (legal disks flips)])
      (list_prod rows rows).

(** 2, the heap, whether it is lost, and what the winning move leaves. *)
Definition take_case (n : N) : list N := [2; n; N.b2n (take_lost n); take_to n].

(** 3, the heap, and what the textbook program says. *)
Definition textbook_case (n : nat) : list N := [3; N.of_nat n; N.b2n (win n)].

(** The places of a Pyranim frame, along each tier from the left and from the base up. *)
Definition tiers : nat := 7.
Definition frame : list chip := pyramid 0 tiers.

(** Bit i tells whether the i-th place holds a chip. *)
Definition mask (p : list chip) : N :=
  fold_right (fun c rest => N.b2n (has p c) + 2 * rest) 0 frame.

(** Each place in turn stays empty or, if it has its supports, gets a chip. *)
Definition states : list (list chip) :=
  fold_left (fun found '((t, x) : chip) =>
      let fits p := (Nat.eqb t 1 || has p (pred t, x) && has p (pred t, S x))%bool in
      found ++ map (fun p => p ++ [(t, x)]) (filter fits found))
    frame [[]].

Definition is_paired (p : list chip) : bool := Nat.eqb (length (broken Nat.even p)) 0.

(** 4, the tiers, the mask, whether it is paired counting from x = 0, and the number of summits. *)
Definition state_case (p : list chip) : list N :=
  [4; N.of_nat tiers; mask p; N.b2n (is_paired p); N.of_nat (summits p)].

Definition options (p : list chip) : list (list chip) :=
  map (after p) (filter (fun '(t, x) => match x with
                                        | O => true
                                        | S w => negb (has p (S t, w) && has p (S t, x))
                                        end) p).

(** The states, once each, that breaking a pair leaves of a paired one with even summits. *)
Definition just_broken : list (list chip) :=
  let balanced := filter (fun p => is_paired p && Nat.even (summits p))%bool states in
  let reached := map mask (flat_map options balanced) in
  filter (fun p => negb (is_paired p) && existsb (N.eqb (mask p)) reached)%bool states.

(** 5, the tiers, the mask, and the t and x of the chip that the strategy takes. *)
Definition reply_case (p : list chip) : list N :=
  let (t, x) := reply Nat.even p in [5; N.of_nat tiers; mask p; N.of_nat t; N.of_nat x].

Set Printing Depth 1000000.

Compute map nim_case nim_positions.
Compute flat_map jim_cases [1; 2; 3; 4]%nat.
Compute map take_case (below 200 ++ draw 200 63 2).
Compute map textbook_case (seq 0 17).
Compute map state_case states.
Compute map reply_case just_broken.
