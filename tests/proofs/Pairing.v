(** The pairing theorem of Pyranim, its strategy, and a winning first move in every pyramid. *)

Require Import Arith List Bool Lia ZifyBool ZifyNat.
From Nimbers Require Import Game Pyranim.
Import ListNotations.
Open Scope nat_scope.

Notation lost := (losing pyranim_move false).
Notation won := (winning pyranim_move false).

Definition has (p : list chip) (c : chip) : bool :=
  existsb (fun d => (fst c =? fst d) && (snd c =? snd d)) p.

Lemma has_in p c : has p c = true <-> In c p.
Proof.
  unfold has. rewrite existsb_exists. split.
  - intros (d & there & same). replace c with d; [easy|]. destruct c, d. cbn in same. by_place.
  - exists c. now rewrite !Nat.eqb_refl.
Qed.

Fixpoint lowest (chips : list chip) : option chip :=
  match chips with
  | [] => None
  | c :: rest =>
    Some match lowest rest with Some d => if fst d <? fst c then d else c | None => c end
  end.

Lemma lowest_spec chips :
  match lowest chips with
  | Some c => In c chips /\ forall d, In d chips -> fst c <= fst d
  | None => chips = []
  end.
Proof.
  induction chips as [|c rest IH]; [easy|]. cbn [lowest In]. destruct (lowest rest) as [e|].
  - destruct IH as [there least], (fst e <? fst c) eqn:E.
    all: split; [tauto|]; intros d [<- | ?%least]; lia.
  - subst. split; [tauto|]. now intros d [<- | []].
Qed.

Section Pairing.
  (** Which x hold left partners. With [Nat.even] partners count from x = 0, but any choice
      will do, so each stack can count from its own left end. *)
  Variable leads : nat -> bool.

  Definition pair_at (p : list chip) (t m : nat) : Prop :=
    leads m = true /\ leads (S m) = false /\ In (t, m) p /\ In (t, S m) p.

  Definition paired (p : list chip) : Prop :=
    forall t x, In (t, x) p -> t mod 2 = 0 -> exists m, (x = m \/ x = S m) /\ pair_at p t m.

  Definition balanced (p : list chip) : Prop := state p /\ paired p /\ summits p mod 2 = 0.

  (** * The strategy *)

  Definition pair_start (x : nat) : nat := if leads x then x else pred x.

  (** The chips that have lost their partners. *)
  Definition broken (p : list chip) : list chip :=
    filter (fun '(t, x) =>
      (t mod 2 =? 0) && negb (has p (t, pair_start x) && has p (t, S (pair_start x)))) p.

  (** With no pair broken, take a summit. Otherwise take what is left of the lowest broken pair,
      or the chip beneath that pair, whichever leaves an even number of summits. *)
  Definition reply (p : list chip) : chip :=
    match lowest (broken p) with
    | None => hd (0, 0) (summit_list p)
    | Some (t, x) =>
      if summits (after p (t, x)) mod 2 =? 0 then (t, x) else (pred t, S (pair_start x))
    end.

  Lemma start_of p t m x : pair_at p t m -> x = m \/ x = S m -> pair_start x = m.
  Proof. unfold pair_start. intros (l & r & _) [-> | ->]; now rewrite ?l, ?r. Qed.

  Lemma in_broken p t x : In (t, x) (broken p) <->
    In (t, x) p /\ t mod 2 = 0 /\ ~ (In (t, pair_start x) p /\ In (t, S (pair_start x)) p).
  Proof.
    unfold broken. rewrite filter_In, andb_true_iff, negb_true_iff, <- not_true_iff_false.
    now rewrite andb_true_iff, !has_in, Nat.eqb_eq.
  Qed.

  Lemma none_broken p : paired p -> broken p = [].
  Proof.
    intros pairs. apply incl_l_nil. intros [t x] (there & even & split)%in_broken.
    destruct (pairs t x there even) as (m & side & pair).
    rewrite (start_of p t m x pair side) in split. apply split. split; apply pair.
  Qed.

  (** * Taking a summit *)

  Lemma take_summit p c q : state p -> paired p -> summit p c -> takes p c q ->
    state q /\ paired q /\ summits p = S (summits q).
  Proof.
    intros ok pairs top move. pose proof (still_state p c q ok move) as ok_q.
    apply takes_wedge in move as (_ & _ & left); [|easy].
    split; [easy|]. split; [|now apply one_summit_fewer with c].
    intros t x [there _]%left even. destruct (pairs t x there even) as (m & side & ? & ? & ? & ?).
    exists m. repeat split; try easy; apply left; (split; [easy|]).
    all: apply (summit_alone p); try easy; intros <-; destruct top as (_ & odd & _).
    all: unfold fst in odd; lia.
  Qed.

  Lemma summit_balances p c : state p -> paired p -> summits p mod 2 = 1 -> summit p c ->
    takes p c (after p c) /\ balanced (after p c).
  Proof.
    intros ok pairs odd top. pose proof (takes_after p c ok (summit_visible p c top)) as move.
    destruct (take_summit p c _ ok pairs top move) as (? & ? & ?).
    split; [easy|]. split; [easy|]. split; [easy | lia].
  Qed.

  (** * Breaking a pair *)

  Lemma alternate p t x : paired p -> t mod 2 = 0 -> In (t, x) p -> In (t, S x) p ->
    leads (S x) = negb (leads x).
  Proof.
    intros pairs even l r.
    destruct (pairs t x l even) as (m & [-> | ->] & a & b & _); [now rewrite a, b|].
    destruct (pairs t _ r even) as (k & [<- | [= <-]] & c & _); [now rewrite b, c | congruence].
  Qed.

  (** The left side of a wedge keeps step with the pairs. *)
  Lemma in_step p t j : state p -> paired p -> t mod 2 = 0 -> 1 <= t ->
    forall y, In (t + 2 * j, y) p -> leads (y + 2 * j) = leads y.
  Proof.
    intros ok pairs even tier. induction j as [|j IH]; intros y there; [f_equal; lia|].
    replace (y + 2 * S j) with (S (S y) + 2 * j) by lia.
    rewrite IH, (alternate p t (S y)), (alternate p t y), negb_involutive; try easy.
    all: apply (beneath p _ _ _ _ ok there); by_place.
  Qed.

  (** So the wedge on the chip beneath a pair holds only whole pairs. *)
  Lemma whole_pairs p t m u k : state p -> paired p -> S t mod 2 = 0 -> u mod 2 = 0 ->
    pair_at p (S t) m -> pair_at p u k -> in_wedge (t, S m) (u, k) = in_wedge (t, S m) (u, S k).
  Proof.
    intros ok pairs even_t even_u (a & b & _) (c & d & _ & there).
    assert (k <> S m) by congruence.
    enough (~ (S t <= u /\ t + S m = u + S k)) by by_place. intros [? ?].
    assert (exists j, u = S t + 2 * j) as [j ->] by (exists ((u - S t) / 2); lia).
    apply (in_step p (S t) j ok pairs even_t) in there; [|lia].
    replace (S k + 2 * j) with m in there by lia. congruence.
  Qed.

  (** A move has taken (t + 1, x) of the pair at m and left its partner (t + 1, y). *)
  Section Broken.
    Variables (p q : list chip) (t m x y : nat).
    Hypotheses (ok : state p) (ok_q : state q) (pairs : paired p) (even : S t mod 2 = 0).
    Hypotheses (pair : pair_at p (S t) m) (sides : x = m /\ y = S m \/ x = S m /\ y = m).
    Hypothesis left : forall u z, u mod 2 = 0 ->
      In (u, z) q <-> In (u, z) p /\ in_wedge (S t, x) (u, z) = false.

    Lemma partner_stays : In (S t, y) q.
    Proof.
      apply left; [easy|]. split; [|by_place]. destruct sides as [[_ ->] | [_ ->]]; apply pair.
    Qed.

    Lemma wedge_gone d : In d q -> in_wedge (S t, x) d = false.
    Proof.
      destruct d as [u z]. intros there. apply not_true_iff_false. intros wedge.
      apply (beneath q (S t) x u z ok_q), left in there; try easy; [destruct there|]; by_place.
    Qed.

    Lemma lowest_broken : lowest (broken q) = Some (S t, y).
    Proof.
      assert (partner : In (S t, y) (broken q)).
      { apply in_broken. rewrite (start_of p (S t) m y pair) by lia.
        repeat split; [apply partner_stays | easy |].
        intros [?%wedge_gone ?%wedge_gone]. by_place. }
      pose proof (lowest_spec (broken q)) as spec.
      destruct (lowest (broken q)) as [[u z]|]; [|now rewrite spec in partner].
      destruct spec as [(there & even_u & split)%in_broken least]. apply least in partner.
      apply left in there as [there outside]; [|easy].
      destruct (pairs u z there even_u) as (k & side & other).
      rewrite (start_of p u k z other side), !left in split by easy.
      destruct other as (c & d & ? & ?), pair as (a & b & _).
      assert (k <> S m /\ S k <> m) by (split; congruence).
      assert (~ (in_wedge (S t, x) (u, k) = false /\ in_wedge (S t, x) (u, S k) = false)) by tauto.
      clear split even even_u a b c d. unfold fst in partner. f_equal. by_place.
    Qed.

    (** Either reply leaves, of the even tiers, what lies outside the wedge beneath the pair. *)
    Lemma mended c : c = (S t, y) \/ c = (t, S m) -> paired (after q c).
    Proof.
      intros choice.
      assert (rest : forall u z, u mod 2 = 0 ->
        In (u, z) (after q c) <-> In (u, z) p /\ in_wedge (t, S m) (u, z) = false).
      { intros u z even_u. rewrite in_after, left, and_assoc by easy. apply and_iff_compat_l.
        assert (u <> t) by lia. clear even even_u. destruct choice as [-> | ->]; by_place. }
      intros u z there even_u. apply rest in there as [there outside]; [|easy].
      destruct (pairs u z there even_u) as (k & side & other).
      pose proof (whole_pairs p t m u k ok pairs even even_u pair other).
      exists k. split; [easy|]. unfold pair_at. rewrite !rest by easy.
      repeat split; try apply other; destruct side; congruence.
    Qed.

    Lemma reply_mends : takes q (reply q) (after q (reply q)) /\ balanced (after q (reply q)).
    Proof.
      pose proof partner_stays as partner.
      assert (base : In (t, S m) q) by (apply (beneath q _ _ _ _ ok_q partner); by_place).
      assert (high : takes q (S t, y) (after q (S t, y))).
      { apply takes_after, uncovered with (S (S t), m); try easy;
          [|intros ?%wedge_gone]; by_place. }
      assert (low : takes q (t, S m) (after q (t, S m))).
      { apply takes_after, uncovered with (S t, x); try easy; [|intros ?%wedge_gone]; by_place. }
      pose proof (still_state _ _ _ ok_q high) as ok_high.
      pose proof (still_state _ _ _ ok_q low) as ok_low.
      assert (count : summits (after q (S t, y)) = S (summits (after q (t, S m)))).
      { apply one_summit_fewer with (t, S m); [easy | easy | repeat split |].
        - apply in_after. split; [easy | by_place].
        - unfold fst. lia.
        - intros [u z] [?%wedge_gone ?]%in_after. by_place.
        - intros [u z]. rewrite !in_after. intuition by_place. }
      unfold reply. rewrite lowest_broken, (start_of p (S t) m y pair) by lia. cbn [pred].
      destruct (_ =? 0) eqn:E; (split; [easy|]); (split; [easy|]).
      all: split; [apply mended; auto | lia].
    Qed.
  End Broken.

  (** A move that takes no summit has a lowest chip on an even tier. *)
  Lemma lowest_even p c : state p -> visible p c -> summit p c \/
    exists t x, In (S t, x) p /\ S t mod 2 = 0 /\ forall u z, u mod 2 = 0 -> In (u, z) p ->
      in_wedge c (u, z) = in_wedge (S t, x) (u, z).
  Proof.
    destruct c as [t x]. intros ok [there single]. pose proof (on_a_tier p ok t x there).
    destruct (Nat.eq_dec (t mod 2) 0) as [even | odd].
    { right. destruct t as [|t]; [easy|]. now exists t, x. }
    assert ((exists y, In (S t, y) p /\ rests_on (S t, y) (t, x)) \/ summit p (t, x))
      as [(y & upper & on) | top]; [| right | now left].
    { destruct (in_dec chip_dec (S t, x) p); [left; now exists x; cbn; auto|].
      destruct (in_dec chip_dec (S t, x - 1) p); [left; exists (x - 1); split; [easy | by_place]|].
      right. repeat split; [easy | unfold fst; lia |]. intros [u z] ? [-> [<- | ->]]; [easy|].
      now replace (S z - 1) with z in * by lia. }
    exists t, y. repeat split; [easy | lia |]. intros u z even has_u.
    apply eq_true_iff_eq. split; [|by_place]. intros wedge.
    destruct (through p _ _ ok has_u wedge) as [[= -> _] | (e & has_e & on_e & ?)]; [easy|].
    now rewrite (single _ _ upper has_e on on_e).
  Qed.

  (** * From a balanced state, the strategy answers every move with a move to another. *)
  Theorem reply_balances p q : balanced p -> pyranim_move p q ->
    takes q (reply q) (after q (reply q)) /\ balanced (after q (reply q)).
  Proof.
    intros (ok & pairs & count) [c move].
    destruct (lowest_even p c ok (proj1 move)) as [top | (t & x & there & even & same)].
    - destruct (take_summit p c q ok pairs top move) as (ok_q & pairs_q & fewer).
      unfold reply. rewrite (none_broken q pairs_q).
      apply summit_balances, first_summit; try easy; lia.
    - destruct (pairs _ x there even) as (m & side & pair).
      apply (reply_mends p q t m x (2 * m + 1 - x)); try easy;
        [now apply (still_state p c) | lia |].
      apply takes_wedge in move as (_ & _ & left); [|easy]. intros u z even_u. rewrite left.
      split; intros [has_u <-]; now rewrite (same u z even_u has_u).
  Qed.

  Theorem pairing p : state p -> paired p -> summits p mod 2 = 0 -> lost p.
  Proof.
    induction p as [p IH] using (induction_ltof1 _ (@length chip)). intros ok pairs even.
    apply loses; [easy|]. intros q move.
    destruct (reply_balances p q) as (back & ? & ? & ?); [easy.. |].
    eapply wins_by; [eexists; apply back|]. apply IH; [|easy..].
    destruct move as [c ?%play_ends]. apply play_ends in back. unfold ltof. lia.
  Qed.

  Theorem pairing_odd p : state p -> paired p -> summits p mod 2 = 1 -> won p.
  Proof.
    intros ok pairs odd.
    destruct (summit_balances p _ ok pairs odd (first_summit p odd)) as (move & ? & ? & ?).
    eapply wins_by; [eexists; apply move | now apply pairing].
  Qed.
End Pairing.

(** Counting from x = 0, [broken] tells which states are paired. *)
Lemma paired_from_zero p : paired Nat.even p <-> broken Nat.even p = [].
Proof.
  split; [apply none_broken|]. intros none t x there even. set (m := pair_start Nat.even x).
  assert (In (t, m) p /\ In (t, S m) p) as [? ?].
  { pose proof (proj2 (in_broken Nat.even p t x)) as split. rewrite none in split. fold m in split.
    destruct (in_dec chip_dec (t, m) p), (in_dec chip_dec (t, S m) p); cbn [In] in split; tauto. }
  assert ((x = m \/ x = S m) /\ Nat.even m = true) as [side leads].
  { unfold m, pair_start. destruct (Nat.even x) eqn:E; [auto|]. destruct x as [|x]; [easy|].
    rewrite Nat.even_succ, <- Nat.negb_even, negb_false_iff in E. auto. }
  exists m. repeat split; try easy. now rewrite Nat.even_succ, <- Nat.negb_even, leads.
Qed.

(** * Sums of stacks *)

(** How far x is from the left end of its stack. Chips of tier 2 join those of the base. *)
Fixpoint offset (p : list chip) (x : nat) : nat :=
  match x with
  | O => 0
  | S w => if has p (2, w) then S (offset p w) else 0
  end.

Theorem pairing_by_stacks p : state p ->
  (forall t x, In (t, x) p -> t mod 2 = 0 ->
     In (t, if offset p x mod 2 =? 0 then S x else pred x) p) ->
  summits p mod 2 = 0 -> lost p.
Proof.
  intros ok partner. apply (pairing (fun x => offset p x mod 2 =? 0)); [easy|].
  intros t x there even. specialize (partner t x there even). pose proof (on_a_tier p ok t x there).
  assert (joined : forall w, In (t, w) p -> offset p (S w) = S (offset p w)).
  { intros w has_w. cbn [offset]. rewrite (proj2 (has_in p (2, w))); [easy|].
    apply (beneath p _ _ _ _ ok has_w); by_place. }
  destruct (_ =? 0) eqn:E.
  - exists x. apply joined in there as ?. repeat split; auto. lia.
  - destruct x as [|w]; [easy|]. exists w. apply (joined w) in partner as ?.
    repeat split; auto. lia.
Qed.

(** * Pyramids *)

(** An odd pyramid is paired, whatever lies beside it on the base. *)
Lemma odd_paired a n p : n mod 2 = 1 ->
  (forall t x, t mod 2 = 0 -> In (t, x) p <-> In (t, x) (pyramid a n)) ->
  paired (fun x => (a + x) mod 2 =? 0) p.
Proof.
  intros odd same t x there even. apply same, in_pyramid in there; [|easy].
  exists (x - (a + x) mod 2). unfold pair_at. rewrite !same, !in_pyramid by easy. lia.
Qed.

Lemma pyramid_summit a n t x : n mod 2 = 1 -> summit (pyramid a n) (t, x) <-> t = n /\ x = a.
Proof.
  intros odd. unfold summit, fst. rewrite in_pyramid. split.
  - intros (there & _ & bare). pose proof (bare (S t, x)) as r. pose proof (bare (S t, x - 1)) as l.
    rewrite in_pyramid in l, r. by_place.
  - intros [-> ->]. repeat split; try lia. intros [u y] ?%in_pyramid. by_place.
Qed.

Lemma beside_lone_chip a n y p : n mod 2 = 1 -> y < a \/ a + n <= y -> NoDup p ->
  (forall c, In c p <-> (1, y) = c \/ In c (pyramid a n)) -> lost p.
Proof.
  intros odd apart once chips.
  assert (place : forall t x, In (t, x) p <-> t = 1 /\ x = y \/ 1 <= t /\ a <= x /\ t + x <= a + n).
  { intros t x. rewrite chips, in_pyramid. by_place. }
  assert (ok : state p).
  { split; [easy | intros t x | intros [u z] t x]; rewrite !place; by_place. }
  eapply pairing; [easy | apply (odd_paired a n p odd) |].
  { intros t x even. rewrite place, in_pyramid. lia. }
  rewrite (summits_are p [(1, y); (n, a)]); [easy | easy | |].
  { repeat constructor; cbn [In]; by_place. }
  intros [t x]. unfold summit, fst. cbn [In]. rewrite place. split.
  - intros (there & _ & bare). pose proof (bare (S t, x)) as r. pose proof (bare (S t, x - 1)) as l.
    rewrite place in l, r. by_place.
  - intros which. repeat split; [by_place.. |]. intros [u z] ?%place. by_place.
Qed.

Theorem odd_pyramid_and_chip a n y : n mod 2 = 1 -> y < a \/ a + n <= y ->
  lost ((1, y) :: pyramid a n).
Proof.
  intros odd apart. apply (beside_lone_chip a n y); try easy.
  constructor; [rewrite in_pyramid; lia | apply pyramid_state].
Qed.

Definition wins_with (p : list chip) (c : chip) : Prop := takes p c (after p c) /\ lost (after p c).

Theorem odd_pyramid a n : n mod 2 = 1 -> wins_with (pyramid a n) (n, a).
Proof.
  intros odd. pose proof (pyramid_state a n) as ok.
  edestruct summit_balances with (p := pyramid a n) (c := (n, a)) as (move & ? & pairs & ?).
  - easy.
  - now apply (odd_paired a n).
  - rewrite (summits_are _ [(n, a)] ok); [easy | now repeat constructor |].
    intros [t x]. rewrite pyramid_summit by easy. cbn [In]. by_place.
  - now apply pyramid_summit.
  - split; [easy|]. eapply pairing; eassumption.
Qed.

(** Either end of tier 2 takes all of its edge but the base chip. *)
Theorem even_pyramid a n x : n mod 2 = 0 -> 2 <= n -> x = a \/ x = a + n - 2 ->
  wins_with (pyramid a n) (2, x).
Proof.
  intros even tall edge.
  assert (move : takes (pyramid a n) (2, x) (after (pyramid a n) (2, x))).
  { apply takes_after; [apply pyramid_state|]. split; [apply in_pyramid; lia|].
    intros [u y] [v z] ?%in_pyramid ?%in_pyramid. by_place. }
  split; [easy|]. destruct edge as [-> | ->].
  1: apply (beside_lone_chip (S a) (n - 1) a); [lia | lia | apply move |].
  2: apply (beside_lone_chip a (n - 1) (a + n - 1)); [lia | lia | apply move |].
  all: intros [t y]; rewrite in_after, !in_pyramid; by_place.
Qed.

Definition first_move (a n : nat) : chip := if n mod 2 =? 0 then (2, a) else (n, a).

Theorem every_pyramid a n : 1 <= n -> wins_with (pyramid a n) (first_move a n) /\ won (pyramid a n).
Proof.
  intros some. assert (wins : wins_with (pyramid a n) (first_move a n)).
  { unfold first_move. destruct (_ =? 0) eqn:E; [apply even_pyramid | apply odd_pyramid]; lia. }
  split; [easy|]. eapply wins_by; [eexists|]; apply wins.
Qed.
