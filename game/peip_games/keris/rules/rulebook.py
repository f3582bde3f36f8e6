"""Kêr-Is in words. A name in braces is a rule number."""

from msgspec.structs import asdict

from peip.rulebook import CheckQuestion, Rulebook, RuleSection
from peip_games.keris.rules.fate import usual_height
from peip_games.keris.rules.numbers import DISTRICTS, SURGES, TIDES, Numbers

_SECTIONS = (
    RuleSection(
        "The goal",
        "Keep a city below the sea alive for {tides} tides. It has {districts} districts, and"
        " sinks when all have flooded. Your score is the number of tides that it survives."
        " Surviving all {tides} is a win, and adds 1 for each district that is still dry.\n\n"
        "You start with {workers} workers, {stone} stone, {food} food, {gold} gold and a dike"
        " {dike} ells high. Before each tide you make a plan. Then the workers work, the city"
        " eats, any harm that is due strikes, the sea comes, and the dike wears.",
    ),
    RuleSection(
        "Work and food",
        "Share out the workers among three jobs; any others rest. Each in the quarry cuts"
        " {quarry_yield} stone. Each on the farm grows {farm_yield} food. Each on the dike lays up"
        " to {mason_rate} stone, even stone just cut, and each stone raises the dike by 1 ell."
        " What is left over is kept.\n\n"
        "The city eats {appetite} food at every tide, however much of it is dry. Gold buys what"
        " it lacks, one for one. Past that, a worker leaves for every {farm_yield} food still"
        " lacking, rounded up.",
    ),
    RuleSection(
        "Gold",
        "Opening the sea gate for a tide earns {trade} gold, and adds {gate_surge} to that tide's"
        " height.\n\n"
        "If you already have {wage} gold, you can pay it to hire one worker, who starts at the"
        " next tide and stays. You can hire while you have fewer than {most_workers}.",
    ),
    RuleSection(
        "The sea",
        "The tides rise evenly from {first_tide} ells to {last_tide}. Each has a surge on top."
        " Every game has these surges, once each, in a hidden order: {surges}.\n\n"
        "You are given a forecast of the next tide, with its surge and without the gate."
        " {wrong_percent}% of forecasts are out by 2 to {worst_miss} ells, and the rest by at most"
        " 1.\n\n"
        "A sea higher than the dike floods one district for every {deluge} ells over it, rounded"
        " up. A flooded district is lost for good, and takes a worker with it. After every tide,"
        " the dike's height falls by {wear}.",
    ),
    RuleSection(
        "The stranger",
        "At {offers} of the tides, never the first or the last, a stranger offers a gift:"
        " {gift_of_wall} ells of dike, {gift_of_gold} gold or {gift_of_grain} food. Refusing costs"
        " nothing. A gift that you take comes at once, and brings a harm one to three tides later,"
        " by the last tide at the latest.\n\n"
        "A mild harm lowers the dike by {mild_crack}. A severe one lowers it by {severe_crack} or,"
        " half the time up to tide {last_exodus}, leads {severe_exodus} workers away instead. The"
        " harm is severe behind {warm_percent}% of warm voices, {hesitant_percent}% of hesitant"
        " ones and {hollow_percent}% of hollow ones.",
    ),
)
_DOOM = RuleSection(
    "A doomed district", "At tide {doomed_tide} one more district floods, whatever you do."
)
_QUESTIONS = (
    CheckQuestion(
        "score",
        "The city survives all 12 tides, with 2 districts dry. What is your score?",
        ("12", "14", "2", "24"),
        1,
        "Your score is the tides survived, and after all 12 the dry districts too: 12 + 2 = 14.",
    ),
    CheckQuestion(
        "dike",
        "What do workers on the dike need, to raise it?",
        ("Gold", "An open sea gate", "Stone"),
        2,
        "They lay stone, which comes from the quarry. Each stone raises the dike by 1 ell.",
    ),
    CheckQuestion(
        "food",
        "The city lacks food, and has no gold to buy it. What happens?",
        ("Workers leave", "A district floods", "The dike falls"),
        0,
        "A worker leaves for every {farm_yield} food that is lacking, rounded up.",
    ),
    CheckQuestion(
        "gate",
        "What does opening the sea gate do?",
        (
            "It drains one flooded district",
            "It brings in a new worker",
            "It earns {trade} gold, and adds {gate_surge} to the tide",
        ),
        2,
        "An open gate earns {trade} gold, and adds {gate_surge} to that tide's height.",
    ),
    CheckQuestion(
        "hire",
        "When does a worker whom you hire start?",
        ("At the next tide", "At once, in the same plan", "After three tides"),
        0,
        "You pay {wage} gold now, and the worker starts at the next tide.",
    ),
    CheckQuestion(
        "gift",
        "You take the stranger's gift. When does its harm come?",
        ("At once, with the gift", "One to three tides later", "Only after a district has flooded"),
        1,
        "Every gift that you take brings a harm, mild or severe, one to three tides later.",
    ),
)


def rulebook(numbers: Numbers) -> Rulebook:
    values = asdict(numbers) | {
        "tides": TIDES,
        "districts": DISTRICTS,
        "last_tide": usual_height(TIDES - 1, numbers),
        "surges": ", ".join(map(str, SURGES)).replace("-", "−"),
        "last_exodus": TIDES // 2 + 2,
    }
    return Rulebook((*_SECTIONS, _DOOM) if numbers.doomed_tide else _SECTIONS, _QUESTIONS, values)
