#include "core/io/CatalogueJson.h"

#include "core/io/Json.h"

#include <QCoreApplication>

namespace defilade {
namespace {

using namespace json;

struct Text {
    Q_DECLARE_TR_FUNCTIONS(CatalogueJson)
};

constexpr Number fraction{0, 1};

/// "auto", or no key at all, leaves it to the type's pattern or form.
struct HexMapping {
    static QJsonValue write(std::optional<HexKind> kind) { return kind ? hexKindKeys()[int(*kind)] : "auto"; }

    static void read(const QJsonValue& json, std::optional<HexKind>& kind)
    {
        const int choice = json.isUndefined() ? 0 : asChoice(json, QStringList{"auto"} + hexKindKeys());
        kind = choice == 0 ? std::nullopt : std::optional(HexKind(choice - 1));
    }
};

/// Always written. Where a file lacks it, the value stays as the type has it.
struct Usually {
    Number form;

    static QJsonValue write(double value) { return value; }

    void read(const QJsonValue& json, double& value) const
    {
        if (!json.isUndefined())
            form.read(json, value);
    }
};

constexpr Record coverForm{[](auto& field, auto& type) {
    field("speed", type.speed, Number{0, 100});
    field("concealment", type.concealment, fraction);
    field("height", type.height, Height{});
    field("bog_chance", type.bogChance, fraction);
    field("bogs_only_after_rain", type.bogsOnlyAfterRain, Flag{});
    field("stands_for_houses", type.standsForHouses, Flag{});
    field("colour", type.colour, Colour{});
    field("pattern", type.pattern,
          Choice{{"plain", "road", "track", "tufts", "furrows", "trees", "stones", "stipple", "hatch",
                  "reeds"}});
    field("hex", type.hex, HexMapping{});
}};

constexpr Record structureForm{[](auto& field, auto& type) {
    field("form", type.form, Choice{formKeys()});
    field("height", type.height, Height{});
    field("concealment", type.concealment, fraction);
    field("occupant_cover", type.occupantCover, fraction);
    field("rounds_to_destroy", type.roundsToDestroy, Whole{1, 10'000});
    field("tanks_pass", type.tanksPass, Flag{});
    field("collapse_loss", type.collapseLoss, Usually{fraction});
    field("hex", type.hex, HexMapping{});
    field("colour", type.colour, Colour{});
}};

constexpr Record vehicleForm{[](auto& field, auto& vehicle) {
    field("hull_top", vehicle.hullTop, Height{});
    field("gun_height", vehicle.gunHeight, Height{});
    field("gun_depression", vehicle.gunDepression, Number{-90, 0});
    field("gun_elevation", vehicle.gunElevation, Number{0, 90});
    field("speed_kmh", vehicle.speedKmh, Number{0.1, 1000});
    field("steepest_grade", vehicle.steepestGrade, Number{0, 10});
}};

constexpr Record unitForm{[](auto& field, auto& type) {
    field("top", type.top, Height{});
    field("eye", type.eye, Height{});
    field.optional("vehicle", type.vehicle, Maybe{vehicleForm});
}};

/// A list of types, as an object from name to type, each with its code.
template <typename Form>
struct ByName {
    Form form;
    int firstCode;
    qsizetype fewest;

    QJsonValue write(const auto& types) const
    {
        QJsonObject all;
        for (const auto& type : types) {
            QJsonObject object = form.write(type).toObject();
            object.insert("code", firstCode + all.size());
            all.insert(type.name, object);
        }
        return all;
    }

    void read(const QJsonValue& json, auto& types) const
    {
        const QJsonObject all = asRecord(json);
        if (all.size() < fewest || all.size() > limits::typeCount)
            throw Error(Text::tr("there must be from %1 to %2 types").arg(fewest).arg(limits::typeCount));
        types.resize(all.size());
        for (const QString& name : all.keys())
            concerning(name, [&] {
                int code = 0;
                Reader{asRecord(all[name])}("code", code, Whole{firstCode, firstCode + int(all.size()) - 1});
                auto& type = types[code - firstCode];
                if (!type.name.isEmpty() || name.trimmed().isEmpty())
                    throw Error(Text::tr("each type needs a name and a code of its own"));
                form.read(all[name], type);
                type.name = name;
            });
    }
};
template <typename Form>
ByName(Form, int, qsizetype) -> ByName<Form>;

constexpr Record catalogueForm{[](auto& field, auto& catalogue) {
    const Catalogue standard = Catalogue::standard();
    field("cover", catalogue.covers, ByName{coverForm, 0, standard.covers.size()});
    field("structure", catalogue.structures, ByName{structureForm, 1, standard.structures.size()});
    field("unit", catalogue.units, ByName{unitForm, 0, standard.units.size()});
}};

} // namespace

QJsonObject catalogueToJson(const Catalogue& catalogue)
{
    return catalogueForm.write(catalogue).toObject();
}

Catalogue catalogueFromJson(const QJsonValue& json)
{
    Catalogue catalogue;
    catalogueForm.read(json, catalogue);
    for (const UnitType& unit : std::as_const(catalogue.units))
        if (unit.vehicle && unit.vehicle->hullTop > unit.top)
            throw Error(Text::tr("the hull top of “%1” is above its top").arg(unit.name));
    return catalogue;
}

} // namespace defilade
