#include "core/io/hex/BoardSettings.h"

#include "core/io/Json.h"
#include "core/io/Tuning.h"

#include <QCoreApplication>
#include <QRegularExpression>

namespace defilade {
namespace {

using namespace json;

struct Text {
    Q_DECLARE_TR_FUNCTIONS(BoardSettings)
};

/// A record whose fields may each be left out. With `isStrict`, a key that it doesn't have is taken for a
/// slip.
template <typename Fields>
struct Partial {
    Fields fields;
    bool isStrict = true;

    QJsonValue write(const auto& value) const { return Record{fields}.write(value); }

    void read(const QJsonValue& json, auto& value) const
    {
        const Reader reader{asRecord(json)};
        QStringList known;
        const auto field = [&](const char* key, auto& member, const auto& form) {
            known << key;
            if (reader.object.contains(QLatin1String(key)))
                reader(key, member, form);
        };
        fields(field, value);
        for (const QString& key : reader.object.keys())
            if (isStrict && !known.contains(key))
                throw Error(Text::tr("there is no “%1”; there is %2").arg(key, known.join(", ")));
    }
};
template <typename Fields>
Partial(Fields, bool = true) -> Partial<Fields>;

struct Sheet : Words {
    static void read(const QJsonValue& json, QString& sheet)
    {
        static const QRegularExpression letters(QRegularExpression::anchoredPattern("[A-Z]{0,3}"));
        sheet = asText(json).toUpper();
        if (!letters.match(sheet).hasMatch())
            throw Error(Text::tr("it must be up to three letters"));
    }
};

struct RuleSetId : Words {
    static void read(const QJsonValue& json, QString& id) { id = hexRuleSet(asText(json)).id; }
};

constexpr Number share{0, 1};
constexpr Number place{-1e7, 1e7};

constexpr Partial layoutForm{[](auto& field, auto& layout) {
    field("width", layout.width, Number{HexLayout::narrowest.value, HexLayout::widest.value});
    field("origin_x", layout.origin.x, place);
    field("origin_y", layout.origin.y, place);
    field("turn", layout.turn, Number{0, 360});
    field("mirrored", layout.isMirrored, Flag{});
    field("columns", layout.columns, Whole{0, mostHexesAcross});
    field("rows", layout.rows, Whole{0, mostHexesAcross});
}};

constexpr Partial numberingForm{[](auto& field, auto& numbering) {
    constexpr Whole number{-1'000'000, 1'000'000}; // the origin may lie far off the map
    field("style", numbering.style, Choice{{"lettered", "dotted", "digits"}});
    field("sheet", numbering.sheet, Sheet{});
    field("column", numbering.column, number);
    field("row", numbering.row, number);
    field("rows_run_up", numbering.rowsRunUp, Flag{});
    field("next_column_higher", numbering.nextColumnIsHigher, Flag{});
}};

constexpr Partial thresholdsForm{[](auto& field, auto& thresholds) {
    field("level_height", thresholds.levelHeight,
          Number{HexThresholds::leastLevel.value, HexThresholds::greatestLevel.value});
    field("level_zero", thresholds.levelZero, Number{-10'000, 10'000});
    field("terrain_share", thresholds.terrainShare, share);
    field("building_share", thresholds.buildingShare, share);
    field("depression_share", thresholds.depressionShare, share);
    field("storey_height", thresholds.storeyHeight, Number{1, 100});
    field("wall_height", thresholds.wallHeight, Number{0, 100});
    field("crossing_width", thresholds.crossingWidth, Number{0, 1000});
    field("slope_grade", thresholds.slopeGrade, Number{0, 10});
    field("extreme_grade", thresholds.extremeGrade, Number{0, 10});
}};

constexpr Partial optionsForm{[](auto& field, auto& options) {
    field("orchard_in_season", options.orchardInSeason, Flag{});
    field("grain_in_season", options.grainInSeason, Flag{});
    field("cover_levels", options.coverLevels, Whole{0, RuleOptions::mostCoverLevels});
    field("slope_rule", options.slopeRule, Choice{{"off", "strict", "relaxed"}});
}};

constexpr Partial settingsForm{[](auto& field, auto& board) {
                                   field("layout", board.layout, layoutForm);
                                   field("numbering", board.numbering, numberingForm);
                                   field("thresholds", board.thresholds, thresholdsForm);
                                   field("rules", board.rules, RuleSetId{});
                                   field("options", board.options, optionsForm);
                                   field("eye", board.eye, Height{});
                                   field("shown", board.isShown, Flag{});
                                   field("game_board", board.isDrawnAsGameBoard, Flag{});
                               },
                               false};

} // namespace

QJsonObject settingsToJson(const HexBoard& board)
{
    return settingsForm.write(board).toObject();
}

void readSettings(const QJsonValue& json, HexBoard& board)
{
    settingsForm.read(json, board);
}

void setOption(HexBoard& board, const QString& key, const QString& value)
{
    optionsForm.read(withValue(optionsForm.write(board.options), key.trimmed(), value.trimmed()),
                     board.options);
}

QStringList hexTerrainKeys()
{
    return hexKindKeys().first(int(HexKind::Orchard) + 1);
}

} // namespace defilade
