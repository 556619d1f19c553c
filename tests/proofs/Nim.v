(** Bouton's theorem, in the steps of the lesson "Why It Works", and then misère Nim. *)

Require Import NArith List Bool Lia Btauto.
From Nimbers Require Import Game NimSum.
Import ListNotations.
Open Scope N_scope.

(** A move takes one heap from x to a smaller y. *)
Inductive nim_move : list N -> list N -> Prop :=
| take front x y back : y < x -> nim_move (front ++ x :: back) (front ++ y :: back).

Definition chips : list N -> N := fold_right N.add 0.

Lemma fewer_chips p q : nim_move p q -> chips q < chips p.
Proof. destruct 1 as [front x y back less]. induction front; cbn; fold chips; lia. Qed.

(** What a move does: t = s ⊕ x ⊕ y. *)
Theorem move_identity front x y back :
  nim_sum (front ++ y :: back) = nim_sum (front ++ x :: back) ⊕ x ⊕ y.
Proof. rewrite !nim_sum_app, !nim_sum_cons. by_columns. Qed.

Lemma move_changes_sum p q : nim_move p q -> nim_sum q <> nim_sum p.
Proof.
  destruct 1 as [front x y back less]. rewrite (move_identity front x y).
  set (s := nim_sum _). intros same. enough (x = y) by lia.
  apply N.lxor_eq. rewrite <- (N.lxor_nilpotent s). rewrite <- same at 1. by_columns.
Qed.

(** From zero, no way back. *)
Theorem from_zero p q : nim_sum p = 0 -> nim_move p q -> nim_sum q <> 0.
Proof. intros <-. apply move_changes_sum. Qed.

(** Always a way to zero: take the first heap x with a 1 in the highest column of s to x ⊕ s. *)
Fixpoint reduce (s : N) (heaps : list N) : list N :=
  match heaps with
  | [] => []
  | x :: rest => if N.testbit x (N.log2 s) then x ⊕ s :: rest else x :: reduce s rest
  end.

Definition winning_move (heaps : list N) : list N := reduce (nim_sum heaps) heaps.

Lemma reduce_finds_heap s heaps : N.testbit (nim_sum heaps) (N.log2 s) = true ->
  exists front x back, heaps = front ++ x :: back /\
    reduce s heaps = front ++ x ⊕ s :: back /\ N.testbit x (N.log2 s) = true.
Proof.
  induction heaps as [|h rest IH]; [easy|].
  rewrite nim_sum_cons, N.lxor_spec. cbn [reduce]. destruct (N.testbit h _) eqn:E.
  - now exists [], h, rest.
  - rewrite xorb_false_l. intros odd. destruct (IH odd) as (front & x & back & -> & -> & ?).
    now exists (h :: front), x, back.
Qed.

Theorem to_zero p : nim_sum p <> 0 -> nim_move p (winning_move p) /\ nim_sum (winning_move p) = 0.
Proof.
  intros nonzero. unfold winning_move. remember (nim_sum p) as s eqn:E.
  destruct (reduce_finds_heap s p) as (front & x & back & -> & -> & has_bit).
  { rewrite <- E. now apply N.bit_log2. }
  split.
  - now apply take, shrinks_by.
  - rewrite (move_identity front x), <- E. by_columns.
Qed.

Definition nim_lost (heaps : list N) : bool := nim_sum heaps =? 0.

Lemma nim_solution : solves nim_move false chips nim_lost.
Proof.
  unfold nim_lost. split; [apply fewer_chips | | easy |].
  - intros p q. rewrite N.eqb_eq, N.eqb_neq. apply from_zero.
  - intros p nonzero%N.eqb_neq. left. exists (winning_move p).
    rewrite N.eqb_eq. now apply to_zero.
Qed.

Theorem bouton p :
  (losing nim_move false p <-> nim_sum p = 0) /\ (winning nim_move false p <-> nim_sum p <> 0).
Proof. rewrite <- N.eqb_neq, <- N.eqb_eq. apply (solved _ _ _ _ nim_solution). Qed.

(** * Misère Nim is played as Nim is, until no heap is above 1. *)

Definition small : list N -> bool := forallb (fun x => x <=? 1).

Definition misere_lost (heaps : list N) : bool := nim_sum heaps =? if small heaps then 1 else 0.

Lemma small_split front x back :
  small (front ++ x :: back) = true <-> small (front ++ back) = true /\ x <= 1.
Proof.
  unfold small. rewrite !forallb_app. cbn [forallb]. rewrite !andb_true_iff, N.leb_le. tauto.
Qed.

Lemma xor_small x y : x <= 1 -> y <= 1 -> x ⊕ y <= 1.
Proof. intros [-> | ->]%N.le_1_r [-> | ->]%N.le_1_r; easy. Qed.

Lemma small_sum p : small p = true -> nim_sum p <= 1.
Proof.
  induction p as [|x p IH]; [easy|]. intros [rest ?]%(small_split []). apply xor_small; auto.
Qed.

Lemma stays_small p q : nim_move p q -> small p = true -> small q = true.
Proof. destruct 1. rewrite !small_split. intuition lia. Qed.

Lemma can_move_or_empty p : (exists q, nim_move p q) \/ (chips p = 0 /\ nim_sum p = 0 /\ small p = true).
Proof.
  induction p as [|x p IH]; [now right|]. destruct (N.eq_0_gt_0_cases x) as [-> | some].
  - destruct IH as [[q [front x y back less]] | empty]; [left | now right].
    eexists. now apply (take (0 :: front) x y).
  - left. eexists. now apply (take [] x 0).
Qed.

(** With only one large heap, the nim-sum cannot be 0. *)
Lemma still_large p q : nim_move p q -> nim_sum p = 0 -> small q = true -> small p = true.
Proof.
  destruct 1 as [front x y back _]. rewrite !small_split. intros zero [others _].
  split; [easy|]. replace x with (nim_sum (front ++ back)); [now apply small_sum|].
  apply N.lxor_eq. rewrite <- zero, !nim_sum_app, nim_sum_cons. by_columns.
Qed.

(** Where the normal move would end the large heaps, leave one chip more or one fewer. *)
Lemma misere_turn p q : nim_move p q -> small p = false -> nim_sum q = 0 ->
  exists r, nim_move p r /\ misere_lost r = true.
Proof.
  intros m large zero. unfold misere_lost. destruct (small q) eqn:S.
  2: { exists q. now rewrite S, zero. }
  destruct m as [front x y back less]. apply small_split in S as [others y_small].
  assert (flipped : y ⊕ 1 <= 1) by now apply xor_small.
  assert (~ x <= 1) by (intro; now rewrite (proj2 (small_split front x back)) in large).
  exists (front ++ y ⊕ 1 :: back). split; [apply take; lia|].
  rewrite (proj2 (small_split _ _ _)), (move_identity front y), zero by easy.
  apply N.eqb_eq. by_columns.
Qed.

Lemma misere_solution : solves nim_move true chips misere_lost.
Proof.
  split; [apply fewer_chips | | |].
  - unfold misere_lost. intros p q sum%N.eqb_eq m. apply N.eqb_neq.
    pose proof (move_changes_sum p q m). destruct (small p) eqn:S.
    + rewrite (stays_small p q m S). congruence.
    + destruct (small q) eqn:T; [|congruence]. now rewrite (still_large p q m sum T) in S.
  - unfold misere_lost. intros p lost _.
    destruct (can_move_or_empty p) as [|(_ & zero & S)]; [easy|]. now rewrite zero, S in lost.
  - intros p sum%N.eqb_neq. destruct (small p) eqn:S.
    + destruct (can_move_or_empty p) as [[q m] | (empty & _)].
      * left. exists q. split; [easy|]. unfold misere_lost.
        pose proof (stays_small p q m S) as T. rewrite T. apply N.eqb_eq.
        pose proof (move_changes_sum p q m). apply small_sum in S, T. lia.
      * right. split; [easy|]. intros q m%fewer_chips. lia.
    + left. destruct (to_zero p sum). eapply misere_turn; eauto.
Qed.

Theorem misere_nim p :
  (losing nim_move true p <-> misere_lost p = true) /\
  (winning nim_move true p <-> misere_lost p = false).
Proof. apply (solved _ _ _ _ misere_solution). Qed.
