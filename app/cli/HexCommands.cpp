#include "app/cli/Command.h"

#include "core/hex/HexComparison.h"
#include "core/hex/HexReading.h"
#include "core/io/MapFile.h"
#include "core/io/Typed.h"
#include "core/io/hex/BoardFile.h"
#include "core/io/hex/BoardSettings.h"
#include "core/io/hex/HexTable.h"

#include <QFileInfo>

namespace defilade::cli {
namespace {

/// A map's board or a board file's, under the rule set and options that the command asks for.
struct ChosenBoard {
    std::optional<Document> map;
    LooseBoard board;

    explicit ChosenBoard(const Arguments& arguments, const QStringList& alsoNamed = {})
    {
        const auto* asked =
            arguments.find("rules", [](const QString& id) { return &hexRuleSet(id); }).value_or(nullptr);
        if (isBoardFile(arguments.mapPath())) {
            board = openBoard(arguments.mapPath(), alsoNamed);
        } else {
            map = arguments.map();
            board = LooseBoard::of(*map, boardOf(*map, asked ? std::optional(asked->preset) : std::nullopt));
        }
        if (asked)
            board.settings.rules = asked->id;
        for (const QString& option : arguments.all("option"))
            concerning("--option " + option, [&] {
                if (!option.contains('='))
                    throw Error(Text::tr("write it as KEY=VALUE, such as slope_rule=strict"));
                setOption(board.settings, option.section('=', 0, 0), option.section('=', 1));
            });
    }

    const HexRuleSet& rules() const { return hexRuleSet(board.settings.rules); }
};

QString outputPath(const Arguments& arguments, const QString& option)
{
    QString path = arguments.text(option);
    if (QFileInfo(path) == QFileInfo(arguments.mapPath()) || path.endsWith(".defilade", Qt::CaseInsensitive))
        throw Error(Text::tr("--%1: %2 is the input or a map, which would be lost").arg(option, path));
    return path;
}

QJsonArray namesOf(const std::vector<Hex>& hexes, const HexMap& map)
{
    QJsonArray names;
    for (const Hex hex : hexes)
        names.append(map.nameOf(hex));
    return names;
}

Report runHexLos(const Arguments& arguments)
{
    for (const char* option : {"from", "to"})
        arguments.get(option, HexNumbering::likeName);
    const ChosenBoard subject(arguments, {arguments.text("from"), arguments.text("to")});
    const HexMap& map = subject.board.map;
    const auto endOf = [&](const QString& option) {
        const Hex hex = arguments.get(option, [&](const QString& name) { return map.hexNamed(name); });
        return arguments
            .find(option + "-floor",
                  [&](const QString& floor) { return map.checked({hex, parseWhole(floor)}); })
            .value_or(HexEnd{hex});
    };
    const HexReading reading =
        readHexLine(map, {endOf("from"), endOf("to")}, subject.rules(), subject.board.settings.options);
    const HexRuling ruling = reading.ruling;
    return {{{"los", ruling.isClear() ? "clear" : "blocked"},
             {"range", ruling.range},
             {"hindrance", ruling.hasHindranceTotal() ? QJsonValue(ruling.hindrance) : QJsonValue()},
             {"reason", ruling.isClear() ? QJsonValue() : QJsonValue(keyOf(ruling.reason))},
             {"rules", subject.rules().id},
             {"blind_hexes", namesOf(reading.evidence.blindHexes, map)},
             {"explanation", QJsonArray::fromStringList(reading.explanation)}},
            reading.verdict + '\n' + reading.explanation.join('\n')};
}

Report runHexTable(const Arguments& arguments)
{
    const QString path = outputPath(arguments, "output");
    const ChosenBoard subject(arguments);
    std::int64_t rows = 0;
    withProgress([&](Progress& progress) {
        rows = writeHexTable(subject.board.map, subject.rules(), subject.board.settings.options,
                             arguments.has("both-ways"), path, progress);
    });
    const auto hexes = qint64(subject.board.map.hexes().size());
    return {
        {{"hexes", hexes}, {"rows", qint64(rows)}, {"rules", subject.rules().id}},
        Text::tr("Wrote %1: %2 rows for %3 hexes.").arg(path, QString::number(rows), QString::number(hexes))};
}

Report runHexCompare(const Arguments& arguments)
{
    ChosenBoard subject(arguments);
    HexBoard& board = subject.board.settings;
    board.eye = arguments.find("eye", parseHeight).value_or(board.eye);
    const auto* rival =
        arguments
            .find("against",
                  [](const QString& id) {
                      return id.compare("ground", Qt::CaseInsensitive) == 0 ? nullptr : &hexRuleSet(id);
                  })
            .value_or(nullptr);
    if (!rival && !subject.map)
        throw Error(Text::tr("%1: a board file has no ground, so name a rule set with --against")
                        .arg(arguments.mapPath()));
    const auto most = std::int64_t(arguments.number("most-lines", 1, 1e15, 1e15));
    HexTally tally;
    withProgress([&](Progress& progress) {
        const HexMap& map = subject.board.map;
        tally = rival ? HexComparison(map, board, *rival).tally(progress, most)
                      : HexComparison(map, board, SightIndex(subject.map->terrain())).tally(progress, most);
    });
    const auto count = [&](Agreement agreement) { return qint64(tally.lines[int(agreement)]); };
    const auto percent = [](double share) { return QString::number(100 * share, 'f', 1); };
    const QString other = rival ? rival->id : "ground";
    return {{{"rules", board.rules},
             {"against", other},
             {"lines", qint64(tally.judged())},
             {"lines_on_board", qint64(tally.linesOnBoard)},
             {"both_clear", count(Agreement::Both)},
             {"both_blocked", count(Agreement::Neither)},
             {"only_rules_clear", count(Agreement::RuleOnly)},
             {"only_against_clear", count(Agreement::RivalOnly)},
             {"disagreement", tally.disagreement()}},
            Text::tr("%1 and %2 disagree on %3% of %4 lines.\nClear only by %1: %5%. Clear only by %2: %6%.")
                .arg(board.rules, other, percent(tally.disagreement()), QString::number(tally.judged()),
                     percent(tally.shareOf(Agreement::RuleOnly)),
                     percent(tally.shareOf(Agreement::RivalOnly)))};
}

Report runHexBoard(const Arguments& arguments)
{
    const QString exported = arguments.has("export") ? outputPath(arguments, "export") : QString();
    const bool isLoose = isBoardFile(arguments.mapPath());
    Document map = isLoose ? concerning(arguments.mapPath(),
                                        [board = openBoard(arguments.mapPath())] { return board.asMap(); })
                           : arguments.map();
    const bool changes = arguments.has("preset") || arguments.has("import");
    if ((arguments.has("output") || (isLoose && changes)) && isBoardFile(arguments.text("output")))
        throw Error(
            Text::tr("--output: %1 would be a map, so name it .defilade").arg(arguments.text("output")));
    if (const auto preset = arguments.choice("preset", {"asl", "tcs", "cwb"}))
        map.setPart(HexBoard::preset(HexPreset(*preset), map.terrain()));
    if (const auto loose = arguments.find("import", [](const QString& path) { return openBoard(path); }))
        map.setPart(concerning(arguments.text("import"), [&] { return loose->laidOver(map); }));
    map.settle();
    const auto* board = map.part<HexBoard>();
    if (!board)
        throw Error(Text::tr("%1: the map has no hex board; give it one with --preset or --import")
                        .arg(arguments.mapPath()));

    const LooseBoard loose = LooseBoard::of(map, *board);
    if (!exported.isEmpty())
        saveBoard(loose, exported);
    if (changes || arguments.has("output"))
        saveMap(map, arguments.changedMapPath());
    const std::vector<Hex> hexes = loose.map.hexes();
    QJsonObject json = settingsToJson(*board);
    json.insert("hexes", qint64(hexes.size()));
    json.insert("overrides", board->hexes.size() + board->hexsides.size());
    if (hexes.empty())
        return {json, Text::tr("The board has no hexes on the map.")};
    json.insert("first", loose.map.nameOf(hexes.front()));
    json.insert("last", loose.map.nameOf(hexes.back()));
    return {json, Text::tr("Hexes: %1, each %2 m across, from %3 to %4. Rule set: %5. Overrides: %6.")
                      .arg(QString::number(hexes.size()), QString::number(board->layout.width.value),
                           json["first"].toString(), json["last"].toString(), board->rules,
                           QString::number(json["overrides"].toInt()))};
}

} // namespace

Commands hexCommands()
{
    QStringList ids;
    for (const HexRuleSet& rules : hexRuleSets())
        ids << rules.id;
    const QCommandLineOption rules(
        "rules", Text::tr("One of %1; the board's own by default.").arg(ids.join(", ")), "NAME");
    const QCommandLineOption option(
        "option", Text::tr("orchard_in_season, grain_in_season, cover_levels or slope_rule."), "KEY=VALUE");
    return {
        {"hex-los",
         "MAP_OR_BOARD",
         Text::tr("Judge one line by a hex rule set, and explain the ruling."),
         {rules,
          {"from", Text::tr("The viewer's hex, such as P3, A5.26 or 0101."), "HEX"},
          {"to", Text::tr("The target's hex."), "HEX"},
          {"from-floor", Text::tr("0 by default; -1 is the bottom of a depression."), "N"},
          {"to-floor", Text::tr("Likewise."), "N"},
          option},
         runHexLos},
        {"hex-table",
         "MAP_OR_BOARD",
         Text::tr("Write the ruling between every two hexes as CSV."),
         {rules,
          option,
          {{"o", "output"}, Text::tr("The table."), "FILE"},
          {"both-ways", Text::tr("List each pair from both of its ends.")}},
         runHexTable},
        {"hex-compare",
         "MAP_OR_BOARD",
         Text::tr("Count the lines where a hex rule set and true sight, or two rule sets, disagree."),
         {rules,
          option,
          {"against", Text::tr("A rule set, or ground (the default)."), "NAME"},
          {"eye", Text::tr("Of both ends, against the ground; the board's own by default."), "M"},
          {"most-lines", Text::tr("Judge a fair sample of about this many."), "N"}},
         runHexCompare},
        {"hex-board",
         "MAP_OR_BOARD",
         Text::tr("Describe, lay, import or export a map's hex board."),
         {{"preset", Text::tr("Replace the board with a new one: asl, tcs or cwb."), "NAME"},
          {"import", Text::tr("Take the hexes of this board file."), "FILE"},
          {"export", Text::tr("Write the board as JSON."), "FILE"},
          {{"o", "output"}, Text::tr("Write the map here, and leave the input as it is."), "OUT"}},
         runHexBoard},
    };
}

} // namespace defilade::cli
