(** The nim-sum, and the facts about binary that Bouton's proof needs. *)

Require Import NArith List Bool Lia Btauto.
Import ListNotations.
Open Scope N_scope.

Infix "⊕" := N.lxor (at level 50, left associativity).

Definition nim_sum : list N -> N := fold_right N.lxor 0.

(** Proves an equation between nim-sums one column at a time. *)
Ltac by_columns := apply N.bits_inj; intro; rewrite ?N.lxor_spec, ?N.bits_0; btauto.

Theorem nim_sum_nil : nim_sum [] = 0.
Proof. reflexivity. Qed.

Theorem nim_sum_empty_heaps n : nim_sum (repeat 0 n) = 0.
Proof. now induction n. Qed.

Theorem nim_sum_one x : nim_sum [x] = x.
Proof. apply N.lxor_0_r. Qed.

Theorem nim_sum_cons x heaps : nim_sum (x :: heaps) = x ⊕ nim_sum heaps.
Proof. reflexivity. Qed.

Theorem nim_sum_app front back : nim_sum (front ++ back) = nim_sum front ⊕ nim_sum back.
Proof.
  induction front as [|x front IH]; [reflexivity|].
  rewrite <- app_comm_cons, !nim_sum_cons, IH. by_columns.
Qed.

(** The highest column in which two numbers differ tells which is smaller. *)
Lemma smaller_by_column y x d :
  N.testbit y d = false -> N.testbit x d = true ->
  (forall k, d < k -> N.testbit y k = N.testbit x k) -> y < x.
Proof.
  intros Hy Hx above.
  assert (same : y / 2 ^ d / 2 = x / 2 ^ d / 2).
  { apply N.bits_inj. intros k. rewrite !N.div2_bits, !N.div_pow2_bits. apply above. lia. }
  apply N.testbit_false in Hy. apply N.testbit_true in Hx.
  pose proof (N.div_mod' (y / 2 ^ d) 2). pose proof (N.div_mod' (x / 2 ^ d) 2).
  apply N.nle_gt. intros le.
  apply (N.div_le_mono _ _ (2 ^ d)) in le; [lia | now apply N.pow_nonzero].
Qed.

(** A heap with a 1 in the highest column of s shrinks when s is added to it. *)
Lemma shrinks_by s x : s <> 0 -> N.testbit x (N.log2 s) = true -> x ⊕ s < x.
Proof.
  intros nonzero has_bit. apply smaller_by_column with (N.log2 s); [|easy|].
  - now rewrite N.lxor_spec, has_bit, N.bit_log2.
  - intros k higher. now rewrite N.lxor_spec, (N.bits_above_log2 s k), xorb_false_r.
Qed.
