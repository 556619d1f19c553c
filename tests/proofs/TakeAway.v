(** Take 1 to 4 chips, where whoever takes the last one loses. *)

Require Import ZArith Bool Lia ZifyN ZifyBool.
From Nimbers Require Import Game.
Open Scope N_scope.

Ltac Zify.zify_post_hook ::= Z.div_mod_to_equations.

Definition take_move (before after : N) : Prop := after < before <= after + 4.

Definition take_lost (n : N) : bool := n mod 5 =? 1.

(** From a won heap with chips in it, this is what to leave. *)
Definition take_to (n : N) : N := n - (n - 1) mod 5.

Theorem take_to_wins n : n <> 0 -> take_lost n = false ->
  take_move n (take_to n) /\ take_lost (take_to n) = true.
Proof. unfold take_move, take_lost, take_to. lia. Qed.

Lemma take_solution : solves take_move true (fun n => n) take_lost.
Proof.
  split; try (unfold take_move, take_lost; lia).
  - intros n lost _. exists (n - 1). unfold take_move, take_lost in *. lia.
  - intros n won. destruct (N.eq_dec n 0).
    + right. split; [easy|]. unfold take_move. lia.
    + left. exists (take_to n). now apply take_to_wins.
Qed.

Theorem take_1_to_4 n : winning take_move true n <-> n mod 5 <> 1.
Proof. rewrite <- N.eqb_neq. apply (solved _ _ _ _ take_solution). Qed.

(** The textbook program. [n1] to [n4] are n - 1 to n - 4. *)
Fixpoint win (n : nat) : bool :=
  match n with
  | S (S (S (S (S _ as n4) as n3) as n2) as n1) => lose n1 || lose n2 || lose n3 || lose n4
  | _ => negb (n =? 1)%nat
  end
with lose (n : nat) : bool :=
  match n with
  | S (S (S (S (S _ as n4) as n3) as n2) as n1) => win n1 && win n2 && win n3 && win n4
  | _ => (n =? 1)%nat
  end.

Lemma textbook_is_mod_5 n :
  lose n = take_lost (N.of_nat n) /\ win n = negb (take_lost (N.of_nat n)).
Proof.
  induction n as [n IH] using lt_wf_ind. do 5 (destruct n as [|n]; [easy|]).
  change (lose (S (S (S (S (S n))))))
    with (win (4 + n) && win (3 + n) && win (2 + n) && win (1 + n)).
  change (win (S (S (S (S (S n))))))
    with (lose (4 + n) || lose (3 + n) || lose (2 + n) || lose (1 + n)).
  destruct (IH (4 + n)%nat ltac:(lia)) as [-> ->], (IH (3 + n)%nat ltac:(lia)) as [-> ->],
    (IH (2 + n)%nat ltac:(lia)) as [-> ->], (IH (1 + n)%nat ltac:(lia)) as [-> ->]; unfold take_lost; lia.
Qed.

Theorem textbook_is_right n :
  (win n = true <-> winning take_move true (N.of_nat n)) /\
  (lose n = true <-> losing take_move true (N.of_nat n)).
Proof.
  destruct (textbook_is_mod_5 n) as [-> ->]. rewrite negb_true_iff.
  pose proof (solved _ _ _ _ take_solution (N.of_nat n)). tauto.
Qed.
