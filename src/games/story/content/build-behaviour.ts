// Builds actions, replies and rules, and compiles what a character says and accepts into more of them.
import { listed } from "../../../kit/english.ts";
import type { Path } from "../../../kit/yaml-file.ts";
import { bareName, type Wording } from "../words/wording.ts";
import { buildCondition, buildProse } from "./build-conditions.ts";
import { pauseFor } from "./build-each-turn.ts";
import { buildEffects, buildOnce, buildOutcome, moveOne } from "./build-effects.ts";
import { nameOf } from "./build-things.ts";
import { ALWAYS, allOf, type Condition, type Effects, inside, isSet, onlyIf, setFlag } from "./logic.ts";
import type { AnswerData } from "./logic-schema.ts";
import { type Action, type Examinable, type Reply, RULE_KINDS, type Rule, type Situated } from "./model.ts";
import type { References } from "./references.ts";
import type { ActionData, BehaviourData, RoomData, RuleData, ThingData, TopicData } from "./schema.ts";

export interface Behaviour {
  readonly actions: Action[];
  readonly replies: Reply[];
}

/** The parts of an action that the reader supplies itself, when it makes one from a convenience. */
interface Extras {
  readonly speech?: Action["speech"];
  readonly condition?: Condition;
  readonly effects?: (id: string) => Effects;
}

export class BehaviourBuilder {
  readonly allActions = new Map<string, Action>();
  readonly rules: Rule[] = [];

  constructor(
    private readonly refer: References,
    private readonly wording: Wording,
  ) {}

  build(where: Situated, data: BehaviourData, path: Path): Behaviour {
    const { refer } = this;
    refer.each(data.rules, [...path, "rules"], (rule, at) => this.addRule(where, rule, at));
    return {
      actions: refer.each(data.actions, [...path, "actions"], (action, at) => this.action(where, action, at)),
      replies: Object.entries(data.replies ?? {}).map(([key, text]) => ({
        phrases: namesIn(key),
        text: buildProse(refer, text, [...path, "replies", key]),
        owner: where.owner,
        refuses: false,
      })),
    };
  }

  scenery(room: string | undefined, { scenery }: Pick<RoomData, "scenery">, path: Path): Examinable[] {
    return Object.entries(scenery ?? {}).map(([key, text]) => {
      const [name = key, ...words] = namesIn(key);
      const prose = buildProse(this.refer, text, [...path, "scenery", key]);
      return { id: `${room ?? ""}, ${name}`, name, words, text: prose };
    });
  }

  ofThing(id: string, data: ThingData): Behaviour {
    const path = ["things", id];
    const behaviour = this.build({ room: undefined, owner: id }, data, path);
    behaviour.actions.push(...this.conversation(id, data, path));
    for (const key of ["given", "shown"] as const) {
      for (const [thing, answer] of Object.entries(data[key] ?? {}))
        this.addOffer(behaviour, key, id, thing, answer, [...path, key, thing]);
    }
    return behaviour;
  }

  /** An action's id comes from its room and phrase, not its line, so an edit elsewhere in the file does not change it. */
  actionId({ room }: Situated, phrase: string): string {
    const name = `${room ?? ""}, ${phrase}`;
    let id = name;
    for (let copy = 2; this.allActions.has(id); copy++) id = `${name} (${copy})`;
    return id;
  }

  private action(where: Situated, data: ActionData, path: Path, extras: Extras = {}): Action {
    const { refer } = this;
    const phrases = this.phrases(data.do, path, "do");
    const id = this.actionId(where, phrases[0]!);
    const condition = buildCondition(refer, data.if, [...path, "if"]);
    if (data.once) refer.stateFlag("done", id);
    const action: Action = {
      id,
      source: refer.placeOf(path),
      ...where,
      phrases,
      condition: extras.condition ? allOf(extras.condition, condition) : condition,
      refusal: buildProse(refer, data.else, [...path, "else"]),
      once: data.once ?? false,
      secret: data.secret ?? false,
      inDark: data.in_dark ?? false,
      speech: extras.speech,
      effects: [
        ...pauseFor(refer, where.owner),
        ...(extras.effects?.(id) ?? []),
        ...buildOutcome(refer, id, data, path),
      ],
      hint: data.hint,
      isMeantDeadEnd: data.dead_end !== undefined,
    };
    this.allActions.set(id, action);
    return action;
  }

  private phrases(written: readonly string[], path: Path, field: string): string[] {
    const phrases = written.map((phrase) => phrase.replace(/\s+/g, " ").trim());
    if (phrases.includes("")) this.refer.error(path, `a phrase in "${field}" is empty`, "write what the player types");
    return phrases;
  }

  private addRule(where: Situated, data: RuleData, path: Path): void {
    const { refer } = this;
    const [kind, another] = RULE_KINDS.filter((each) => data[each]);
    if (!kind || another) {
      const fields = listed(
        RULE_KINDS.map((each) => `"${each}"`),
        "or",
      );
      refer.error(path, `a rule needs just one of ${fields}`, 'name the command, as in "after: take cup"');
      return;
    }
    const isStop = kind === "stop";
    if (isStop && (data.then || data.once))
      refer.error(path, 'a "stop" changes nothing, so it cannot have "then" or "once"', 'use "instead"');
    else if (isStop && !data.say) refer.error(path, '"say" is missing from a "stop"', "tell the player why not");
    const id = refer.newId("rule", `${where.room ?? where.owner ?? ""}, rule`);
    if (kind === "after" && (where.room ?? where.owner) !== undefined) refer.stateFlag("due", id);
    const { isFirst, spend } = buildOnce(refer, id, data.once);
    this.rules.push({
      id,
      source: refer.placeOf(path),
      ...where,
      kind,
      phrases: this.phrases(data[kind]!, path, kind),
      except: this.phrases(data.except ?? [], path, "except"),
      condition: allOf(isFirst, buildCondition(refer, data.if, [...path, "if"])),
      refusal: isStop ? buildProse(refer, data.say, [...path, "say"]) : [],
      effects: isStop ? [] : [...spend, ...buildOutcome(refer, id, data, path)],
      hint: data.hint,
      isMeantDeadEnd: data.dead_end !== undefined,
    });
  }

  private conversation(owner: string, data: ThingData, path: Path): Action[] {
    if (!data.talk && !data.topics) return [];
    const where = { room: undefined, owner };
    const name = this.nameOf(owner);
    const greeting = this.action(where, { do: [this.wording.say("option_talk", { name })] }, [...path, "talk"], {
      speech: "greeting",
      effects: (id) =>
        data.talk
          ? buildEffects(this.refer, id, data.talk, [...path, "talk"])
          : [{ kind: "report", message: "greeted", thing: owner }],
    });
    if (!data.topics) return [greeting];
    const topics = this.topics(owner, data.topics, [...path, "topics"], ALWAYS);
    const partings = [this.wording.say("option_part", { name }), "goodbye", "bye", "say bye"];
    const farewell = this.action(where, { do: partings }, [...path, "topics"], {
      speech: "farewell",
      effects: () => [{ kind: "report", message: "parted", thing: owner }],
    });
    return [greeting, ...topics, farewell];
  }

  /** `condition` is that the topic which leads to these has been raised. */
  private topics(owner: string, list: readonly TopicData[] | undefined, path: Path, condition: Condition): Action[] {
    const { refer } = this;
    const name = this.nameOf(owner);
    const build = (data: TopicData, at: Path): Action[] => {
      const questions = (data.about ?? []).map((topic) => this.wording.say("option_ask", { name, topic }));
      const phrases = [...(data.do ?? []), ...questions];
      if (phrases.length === 0) {
        refer.error(at, 'a topic needs "about" or "do"', 'name it, as in "about: the key"');
        return [];
      }
      const raised = (id: string): string => refer.stateFlag("done", id);
      const topic = this.action({ room: undefined, owner }, { ...data, do: phrases }, at, {
        speech: "topic",
        condition,
        effects: (id) => (data.topics ? [setFlag(raised(id), true)] : []),
      });
      return [
        topic,
        ...(data.topics ? this.topics(owner, data.topics, [...at, "topics"], isSet(raised(topic.id))) : []),
      ];
    };
    return refer.each(list, path, build).flat();
  }

  private addOffer(
    { actions, replies }: Behaviour,
    key: "given" | "shown",
    owner: string,
    thing: string,
    answer: AnswerData,
    path: Path,
  ): void {
    const { refer } = this;
    const condition = buildCondition(refer, [{ has: [thing] }], path);
    if (!refer.traits.has(thing)) return;
    const names = { name: this.nameOf(thing), person: this.nameOf(owner) };
    const phrases = [this.wording.say(key === "given" ? "option_give" : "option_show", names)];
    if (answer.every((part) => typeof part === "string")) {
      replies.push({ phrases, text: onlyIf(condition, buildProse(refer, answer, path)), owner, refuses: false });
      return;
    }
    const effects = (id: string): Effects => {
      const own = buildEffects(refer, id, answer, path);
      const spoken = own[0]?.kind === "say" ? 1 : 0;
      const handOver = key === "given" ? moveOne(refer, thing, inside(owner)) : [];
      return [...own.slice(0, spoken), ...handOver, ...own.slice(spoken)];
    };
    actions.push(this.action({ room: undefined, owner }, { do: phrases }, path, { condition, effects }));
  }

  private nameOf(thing: string): string {
    return bareName({ name: nameOf(thing, this.refer.data.things![thing]!) });
  }
}

function namesIn(key: string): string[] {
  return key.split(",").map((name) => name.trim());
}
