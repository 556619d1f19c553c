(** Winning and losing, from the moves alone. *)

Require Import NArith Bool Wellfounded.
Open Scope N_scope.

Section Game.
  Context {position : Type}.
  Variable move : position -> position -> Prop.

  (** In misère play whoever cannot move has won. *)
  Variable misere : bool.

  (** Both speak of the player who is about to move. *)
  Inductive winning : position -> Prop :=
  | wins_stuck p : misere = true -> (forall q, ~ move p q) -> winning p
  | wins_by p q : move p q -> losing q -> winning p
  with losing : position -> Prop :=
  | loses p :
      (misere = true -> exists q, move p q) ->
      (forall q, move p q -> winning q) -> losing p.

  (** What a rule [lost] must satisfy to be the right one. [size] shows that play ends. *)
  Record solves (size : position -> N) (lost : position -> bool) : Prop := {
    shrinks : forall p q, move p q -> size q < size p;
    no_way_back : forall p q, lost p = true -> move p q -> lost q = false;
    not_stuck : forall p, lost p = true -> misere = true -> exists q, move p q;
    way_in : forall p, lost p = false ->
      (exists q, move p q /\ lost q = true) \/ (misere = true /\ forall q, ~ move p q)
  }.

  Theorem solved size lost : solves size lost ->
    forall p, (losing p <-> lost p = true) /\ (winning p <-> lost p = false).
  Proof.
    intros [shrink back stuck into] p.
    induction p as [p IH] using (well_founded_ind (wf_inverse_image _ _ _ size N.lt_wf_0)).
    assert (next := fun q (m : move p q) => IH q (shrink p q m)).
    assert (L : losing p -> lost p = true).
    { inversion 1 as [? can all]; subst. destruct (lost p) eqn:E; [easy|].
      destruct (into p E) as [(q & m & l) | (M & none)].
      - apply all in m as w. apply (next q m) in w. congruence.
      - destruct (can M) as [q m]. now apply none in m. }
    assert (W : winning p -> lost p = false).
    { intros w. destruct (lost p) eqn:E; [|easy]. inversion w as [? M none | ? q m l]; subst.
      - destruct (stuck p E M) as [q m]. now apply none in m.
      - apply (next q m) in l. rewrite (back p q E m) in l. easy. }
    repeat split; auto.
    - intros q m. apply (next q m). eauto.
    - intros E. destruct (into p E) as [(q & m & l) | (M & none)].
      + apply wins_by with q; [|apply (next q m)]; easy.
      + now apply wins_stuck.
  Qed.
End Game.

(** A game whose moves match another's, through [f], has the same solution. *)
Lemma in_disguise {A B} (moveA : A -> A -> Prop) (moveB : B -> B -> Prop) (f : A -> B)
    misere size lost :
  (forall p q, moveA p q -> moveB (f p) (f q)) ->
  (forall p r, moveB (f p) r -> exists q, moveA p q /\ f q = r) ->
  solves moveB misere size lost ->
  solves moveA misere (fun p => size (f p)) (fun p => lost (f p)).
Proof.
  intros there back [shrink no_back stuck into]. split; eauto.
  - intros p l M. destruct (stuck _ l M) as [r m]. destruct (back _ _ m) as (q & ? & _). eauto.
  - intros p l. destruct (into _ l) as [(r & m & ?) | (M & none)].
    + destruct (back _ _ m) as (q & ? & <-). eauto.
    + right. split; [easy|]. intros q m. eapply none; eauto.
Qed.
