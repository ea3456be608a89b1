#include "core/hex/HexComparison.h"
#include "core/hex/HexReading.h"
#include "core/hex/HexTrace.h"
#include "core/hex/HexViewshed.h"
#include "core/io/hex/BoardFile.h"
#include "core/io/hex/BoardSettings.h"
#include "tests/support/TestBoards.h"
#include "tests/support/TestFiles.h"

#include <QJsonArray>
#include <QJsonDocument>

#include <set>

using namespace defilade;
using namespace defilade::test;

namespace {

QJsonArray cases()
{
    return QJsonDocument::fromJson(contentsOf(fixture("hex-cases.json")))["cases"].toArray();
}

HexReading readCase(const QJsonObject& json, const char* first = "from", const char* second = "to")
{
    LooseBoard board =
        boardFromJson(json["map"].toObject(), {json["from"]["hex"].toString(), json["to"]["hex"].toString()});
    readSettings(QJsonObject{{"options", json["options"]}}, board.settings);
    const auto endOf = [&](const char* key) {
        return board.map.checked(
            {board.map.hexNamed(json[key]["hex"].toString()), json[key]["floor"].toInt()});
    };
    return readHexLine(board.map, {endOf(first), endOf(second)}, hexRuleSet(json["ruleset"].toString()),
                       board.settings.options);
}

QJsonObject caseNamed(const QString& id)
{
    for (const auto& json : cases())
        if (json.toObject().value("id") == id)
            return json.toObject();
    qFatal("no case %s", qPrintable(id));
}

/// How the segment meets a hex, by clipping it to each of the hex's sides in exact fractions.
Contact slowContact(Hex from, Hex to, Hex hex)
{
    using Fraction = std::pair<int, int>;
    const auto isLess = [](Fraction a, Fraction b) { return a.first * b.second < b.first * a.second; };
    const auto cross = [](HexPoint a, HexPoint b) { return a.x * b.y - a.y * b.x; };
    Fraction enters{0, 1};
    Fraction leaves{1, 1};
    bool isAlongASide = false;
    for (int side = 0; side < hexSides; ++side) {
        const HexPoint edge = pointOf(hex, side + 1) - pointOf(hex, side);
        const int inside = cross(edge, pointOf(from) - pointOf(hex, side));
        const int rate = cross(edge, pointOf(to) - pointOf(from));
        if (rate == 0 && inside < 0)
            return Contact::None;
        isAlongASide |= rate == 0 && inside == 0;
        if (rate > 0)
            enters = std::max(enters, {-inside, rate}, isLess);
        if (rate < 0)
            leaves = std::min(leaves, {inside, -rate}, isLess);
    }
    if (!isLess(enters, leaves))
        return isLess(leaves, enters) ? Contact::None : Contact::Corner;
    return isAlongASide ? Contact::Edge : Contact::Through;
}

Hex turned(Hex hex)
{
    const HexPoint point = pointOf(hex);
    return hexWithCentre({(point.x - 3 * point.y) / 2, (point.x + point.y) / 2});
}

Hex mirrored(Hex hex)
{
    return {-hex.col, hex.row};
}

HexMap moved(const HexMap& map, Hex (*move)(Hex))
{
    HexMap result(map.bounds(), map.numbering());
    for (const Hex hex : map.hexes()) {
        result.set(move(hex), map[hex]);
        for (int side = 0; side < hexSides; ++side)
            result.set(HexEdge{move(hex), sideTowards(move(hex), move(neighbourOf(hex, side)))},
                       map[HexEdge{hex, side}]);
    }
    return result;
}

std::vector<Hex> disc(int radius)
{
    std::vector<Hex> hexes = hexesIn(HexRect::of({}).grown(radius));
    std::erase_if(hexes, [&](Hex hex) { return rangeBetween({}, hex) > radius; });
    return hexes;
}

HexRuling ruleAsl(const QByteArray& json, const QString& from, int fromFloor, const QString& to, int toFloor)
{
    const HexMap map = boardFromJson(QJsonDocument::fromJson(json).object(), {from, to}).map;
    return readHexLine(map, {{map.hexNamed(from), fromFloor}, {map.hexNamed(to), toFloor}}, hexRuleSet("asl"),
                       {})
        .ruling;
}

} // namespace

class HexRulesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyCaseInBothDirections_data()
    {
        QTest::addColumn<QJsonObject>("json");
        for (const auto& json : cases())
            QTest::newRow(qPrintable(json.toObject().value("id").toString())) << json.toObject();
    }

    void everyCaseInBothDirections()
    {
        QFETCH(const QJsonObject, json);
        for (const HexReading& reading : {readCase(json), readCase(json, "to", "from")}) {
            const HexRuling ruling = reading.ruling;
            const QJsonObject answer{
                {"los", ruling.isClear() ? "clear" : "blocked"},
                {"range", ruling.range},
                {"hindrance", ruling.hasHindranceTotal() ? QJsonValue(ruling.hindrance) : QJsonValue()},
                {"reason", ruling.isClear() ? QJsonValue() : QJsonValue(keyOf(ruling.reason))}};
            QCOMPARE(answer, json["expect"].toObject());
        }
    }

    void rulingsAreExplained_data()
    {
        QTest::addColumn<QString>("sentence");
        QTest::newRow("hill-L4-F8")
            << "Orchard in G8: 1 blind hex, +1 for range 6, -1 for the spare level: F8 is blind.";
        QTest::newRow("hill-L4-B4")
            << "Orchard in E4: 1 blind hex, +1 as B4 is lower, +1 for range 7: B4 is blind.";
        QTest::newRow("asl-crest-far")
            << "Ground in C6: 0 blind hexes for a drop of 1, +1 for range 5: C7 is blind.";
        QTest::newRow("asl-woods") << "Woods in C3: top at level 1, above both ends: blocked.";
        QTest::newRow("field-Q4-S5") << "Grain in R4: a hindrance of +1.";
        QTest::newRow("field-P3-V8")
            << "P3 is up-slope: level 0, +¾ for the slope that the line leaves by, is ¾.";
        QTest::newRow("graded-480-at-6")
            << "Ground in A10.16: top at level 24, 6 hexes from A10.10, past the limit of 5 (half of range "
               "8, +1 for lying that much below A10.10): blocked.";
        QTest::newRow("cwb-strict-A3.25") << "A5.26 is at the foot of the slope up to A4.26, and A3.25 is "
                                             "higher and not adjacent: blocked.";
    }

    void rulingsAreExplained()
    {
        QFETCH(const QString, sentence);
        QCOMPARE(readCase(caseNamed(QTest::currentDataTag())).explanation.first(), sentence);
    }

    void aClearLineShowsTheBlindHexesThatItPasses()
    {
        const HexEvidence evidence = readCase(caseNamed("hill-L4-E9")).evidence;
        QVERIFY(evidence.isUpSlope[0] && !evidence.isUpSlope[1]);
        QCOMPARE(evidence.heights[0], 3.75);
        QVERIFY(std::ranges::count(evidence.blindHexes, HexNumbering().hexNamed("F8")) == 1);
        QVERIFY(!std::ranges::contains(evidence.blindHexes, HexNumbering().hexNamed("E9")));
    }

    void aClearLineSaysWhatItLooksOver()
    {
        const QString explanation = readCase(caseNamed("field-P3-V8")).explanation.join(' ');
        VERIFY_CONTAINS(explanation, "so it adds nothing in ");
        VERIFY_CONTAINS(explanation, "it would block only if both ends were at level 0.");
    }

    void aBridgeDeckHidesTheSpaceBeneathIt()
    {
        const QByteArray board =
            R"({"hexes": [{"hex": "C3", "terrain": "bridge", "depression": true}, {"hex": "C4", "depression": true}]})";
        QCOMPARE(ruleAsl(board, "C3", 0, "C3", -1).reason, HexReason::SameHex);
        QVERIFY(ruleAsl(board, "C4", 0, "C4", -1).isClear());
    }

    void aLineAlongAChannelMeetsWhatGrowsOnItsBottom()
    {
        const QByteArray board =
            R"({"hexes": [{"hex": "C2", "depression": true}, {"hex": "C4", "depression": true},
                                               {"hex": "C3", "terrain": "brush", "depression": true}],
                                     "hexsides": [{"between": ["C2", "C3"], "type": "channel"}, {"between": ["C3", "C4"], "type": "channel"}]})";
        QCOMPARE(ruleAsl(board, "C2", -1, "C4", -1), (HexRuling{HexReason::None, 2, 1}));
    }

    void aWalledSpineExcusesOneBranchAtItsFarCorner()
    {
        const QByteArray board =
            R"({"hexsides": [{"between": ["D2", "D3"], "type": "wall"}, {"between": ["D3", "E3"], "type": "hedge"}]})";
        QVERIFY(ruleAsl(board, "C3", 0, "G3", 0).isClear());
        QCOMPARE(ruleAsl(board, "A3", 0, "G3", 0).reason, HexReason::Wall);
    }

    void aLineAlongTheBoardsEdgeDoesNotPassThroughAHill()
    {
        const QByteArray board =
            R"({"size": [200, 200], "layout": {"origin_y": 20}, "numbering": {"row": 1}, "hexes": [{"hex": "C1", "level": 2}]})";
        QCOMPARE(ruleAsl(board, "B0", 0, "D0", 0).reason, HexReason::Obstacle);
    }

    void theTraceMeetsTheHexesThatClippingFinds()
    {
        for (const Hex from : {Hex{0, 0}, Hex{-3, 2}})
            for (const Hex to : disc(8)) {
                std::map<Hex, Contact> met;
                const HexTrace trace(from, to);
                QCOMPARE(trace.range(), rangeBetween(from, to));
                for (const HexStep& step : trace.steps()) {
                    met[step.main] = step.contact == Contact::Edge ? Contact::Edge : Contact::Through;
                    met[step.other] = step.contact;
                    QCOMPARE(rangeBetween(from, step.main), step.range);
                    QCOMPARE(rangeBetween(to, step.main), trace.range() - step.range);
                }
                for (const Hex hex : hexesIn(HexRect::of(from).united(HexRect::of(to)).grown(1)))
                    if (hex != from && hex != to)
                        QCOMPARE(met[hex], slowContact(from, to, hex));
            }
    }

    void swappingMirroringAndTurningChangeNothing()
    {
        std::set<HexReason> reasons;
        for (unsigned seed = 0; seed < 24; ++seed) {
            Dice dice(seed);
            const std::vector<Hex> hexes = disc(8);
            const HexMap map = randomBoard(hexes, dice, 2 + int(seed % 8));
            const HexMap mirroredMap = moved(map, mirrored);
            const HexMap turnedMap = moved(map, turned);
            const RuleOptions options{dice.oneIn(2), dice.oneIn(2), dice.roll(0, 2),
                                      SlopeRule(dice.roll(0, 2))};
            const auto anyEnd = [&] {
                return map.clamped({hexes[dice.roll(0, int(hexes.size()) - 1)], dice.roll(-1, 3)});
            };
            for (int line = 0; line < 600; ++line) {
                const HexEnd a = anyEnd();
                const HexEnd b = anyEnd();
                for (const HexRuleSet& rules : hexRuleSets()) {
                    const HexRuling ruling = rules.judge(map, a, b, options, nullptr);
                    reasons.insert(ruling.reason);
                    QCOMPARE(rules.judge(map, b, a, options, nullptr), ruling);
                    QCOMPARE(rules.judge(mirroredMap, {mirrored(a.hex), a.floor}, {mirrored(b.hex), b.floor},
                                         options, nullptr),
                             ruling);
                    QCOMPARE(rules.judge(turnedMap, {turned(a.hex), a.floor}, {turned(b.hex), b.floor},
                                         options, nullptr),
                             ruling);
                    HexEvidence evidence;
                    QCOMPARE(rules.judge(map, a, b, options, &evidence), ruling);
                    QVERIFY(ruling.isClear() || std::ranges::contains(evidence.findings, ruling.reason,
                                                                      &HexEvidence::Finding::effect));
                }
            }
        }
        for (const HexReason reason : {HexReason::None, HexReason::Depression, HexReason::Slope,
                                       HexReason::Obstacle, HexReason::Wall, HexReason::Blind})
            QVERIFY2(reasons.contains(reason), qPrintable(keyOf(reason)));
    }

    void aViewshedIsEveryLinesOwnRuling()
    {
        Dice dice(3);
        const HexMap map = randomBoard(disc(12), dice, 9);
        for (const HexRuleSet& rules : hexRuleSets()) {
            const std::vector<HexRuling> viewshed = hexViewshed(map, {{3, -2}}, rules, {});
            for (const Hex hex : map.hexes())
                QCOMPARE(viewshed[map.bounds().indexOf(hex)],
                         readHexLine(map, {{hex}, {{3, -2}}}, rules, {}).ruling);
        }
    }

    void aTallyCountsEveryPairOnce()
    {
        for (const int rows : {7, 8}) {
            Dice dice(rows);
            const HexMap map = randomBoard(hexesIn({0, 0, 9, rows}), dice, 3);
            const HexBoard board;
            const HexComparison comparison(map, board, hexRuleSet("tcs-graph"));
            std::array<std::int64_t, 4> lines{};
            int ofTheFirst = 0;
            for (const Hex a : map.hexes())
                for (const Hex b : map.hexes())
                    if (a < b) {
                        const Agreement agreement = comparison.on({a}, {b});
                        ++lines[int(agreement)];
                        ofTheFirst += int(a == Hex{} && (agreement == Agreement::RuleOnly ||
                                                         agreement == Agreement::RivalOnly));
                    }
            Progress progress;
            const HexTally tally = comparison.tally(progress);
            QVERIFY(tally.isWhole() && tally.disagreement() > 0);
            QCOMPARE(tally.lines, lines);
            QCOMPARE(tally.shares[0], float(ofTheFirst) / float(9 * rows - 1));
            QVERIFY(std::abs(progress.share() - 1) < 1e-6);

            const HexTally sample = comparison.tally(progress, 800);
            QVERIFY(!sample.isWhole() && sample.judged() <= 800);
            QVERIFY(std::abs(sample.disagreement() - tally.disagreement()) < 0.05);
        }
    }

    void namesGoBothWays()
    {
        using enum HexNumbering::Style;
        QCOMPARE(HexNumbering().nameOf({15, 3}), "P3");
        QCOMPARE(HexNumbering().nameOf({32, 10}), "GG10");
        QCOMPARE(HexNumbering{Dotted}.nameOf({5, 6}), "A5.06");
        QCOMPARE((HexNumbering{.style = Digits, .column = 1, .row = 1}.nameOf({})), "0101");
        QCOMPARE(HexNumbering{Digits}.nameOf({120, 7}), "120007");
        QCOMPARE(rangeBetween(HexNumbering().hexNamed(" a1"), HexNumbering().hexNamed("b0")), 1);
        for (const auto style : {Lettered, Dotted, Digits})
            for (int variant = 0; variant < 4; ++variant) {
                const HexNumbering numbering{style, "B", 95, 100, variant / 2 == 1, variant % 2 == 1};
                for (const Hex hex : disc(7))
                    QCOMPARE(numbering.hexNamed(numbering.nameOf(hex)), hex);
            }
        for (const QString bad : {"AB3", "P", "3P", "P-1", "A5.26", ""})
            VERIFY_CONTAINS(errorFrom([&] { HexNumbering().hexNamed(bad); }), "“" + bad + "”");
    }
};

QTEST_GUILESS_MAIN(HexRulesTest)
#include "HexRulesTest.moc"
