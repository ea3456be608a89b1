#include "core/io/bake/BakeRules.h"

#include "core/io/Files.h"
#include "core/io/Json.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QJsonDocument>
#include <QTextStream>

namespace defilade {
namespace {

using namespace json;
using enum BakeRule::Role;

struct Text {
    Q_DECLARE_TR_FUNCTIONS(BakeRules)
};

constexpr Record rulesForm{[](auto& field, auto& all) {
    field("usual_building", all.usualBuilding, Words{});
    field("rules", all.rules, ListOf{Record{[](auto& part, auto& rule) {
              part("key", rule.key, Words{});
              part.optional("values", rule.values, ListOf{Words{}});
              part("as", rule.role, Choice{roleNames()});
              part.optional("paints", rule.paints, Words{});
              part.optional("width", rule.width, Number{0, 1000});
              part.optional("like", rule.like, Words{});
              part.optional("height", rule.height, Maybe{Height{}});
              part.optional("colour", rule.colour, Maybe{Colour{}});
              part.optional("speed", rule.speed, Maybe{Number{0, 100}});
          }}});
}};

void addCover(const BakeRule& rule, Catalogue& catalogue)
{
    if (rule.like.isEmpty() || rule.paints.isEmpty() || rowNamed(catalogue.covers, rule.paints) >= 0)
        return;
    if (catalogue.covers.size() == limits::typeCount)
        throw Error(Text::tr("a map can't have more than %1 covers").arg(limits::typeCount));
    CoverType cover = catalogue[catalogue.coverNamed(rule.like)];
    cover.name = rule.paints;
    cover.height = rule.height.value_or(cover.height);
    cover.colour = rule.colour.value_or(cover.colour);
    cover.speed = rule.speed.value_or(cover.speed);
    catalogue.covers << cover;
}

} // namespace

QStringList roleNames()
{
    return {"area", "line", "settlement", "building", "wall"};
}

BakeRules BakeRules::standard()
{
    return {{
        {"landuse", {"orchard", "vineyard", "forest"}, Area, "grove"},
        {"natural", {"wood"}, Area, "grove"},
        {"landuse", {"farmland", "meadow"}, Area, "cultivated"},
        {"natural", {"scrub", "heath"}, Area, "scrub"},
        {"natural", {"bare_rock"}, Area, "rock"},
        {"natural", {"wetland"}, Area, "marsh"},
        {"landuse", {"residential"}, Settlement, "village"},
        {"building", {}, Building},
        {"waterway", {"canal"}, Line, "wadi", 12_m},
        {"waterway", {"stream"}, Line, "wadi", 20_m},
        {"waterway", {"river"}, Line, "wadi", 30_m},
        {"highway", {"track", "unclassified"}, Line, "track", 6_m},
        {"highway", {"secondary", "secondary_link"}, Line, "road", 8_m},
        {"highway", {"primary", "primary_link"}, Line, "road", 12_m},
    }};
}

BakeRules BakeRules::detailed()
{
    BakeRules all{{
        {"landuse", {"forest"}, Area, QT_TRANSLATE_NOOP("Catalogue", "wood"), {}, "grove", 200_dm, 0x8fb283},
        {"natural", {"wood"}, Area, "wood"},
        {"landuse",
         {"orchard"},
         Area,
         QT_TRANSLATE_NOOP("Catalogue", "orchard"),
         {},
         "grove",
         50_dm,
         0xb9c98a},
        {"landuse",
         {"vineyard"},
         Area,
         QT_TRANSLATE_NOOP("Catalogue", "vineyard"),
         {},
         "grove",
         20_dm,
         0xcfcf94},
        {"natural",
         {"water"},
         Area,
         QT_TRANSLATE_NOOP("Catalogue", "water"),
         {},
         "open",
         0_dm,
         0x9fc6dc,
         0.0},
        {"waterway", {"riverbank"}, Area, "water"},
        {"landuse", {"reservoir", "basin"}, Area, "water"},
        {"military", {"bunker"}, Building, "pillbox"},
        {"building", {"bunker"}, Building, "pillbox"},
        {"barrier", {"wall", "city_wall"}, Wall, "wall"},
        {"barrier", {"hedge"}, Line, QT_TRANSLATE_NOOP("Catalogue", "hedge"), 2_m, "grove", 25_dm, 0x9db877},
    }};
    for (const BakeRule& rule : standard().rules) {
        if (rule.values.contains("secondary"))
            all.rules << BakeRule{
                "highway", {"residential", "living_street", "tertiary", "tertiary_link"}, Line, "road", 6_m};
        if (rule.paints != "grove")
            all.rules << rule;
    }
    all.rules << BakeRule{
        "highway", {"trunk", "trunk_link", "motorway", "motorway_link"}, Line, "road", 14_m};
    return all;
}

BakeRules BakeRules::named(const QString& nameOrPath)
{
    if (nameOrPath.toLower() == "standard")
        return standard();
    if (nameOrPath.toLower() == "detailed")
        return detailed();
    return concerning(nameOrPath, [&] {
        if (!QFileInfo::exists(nameOrPath))
            throw Error(Text::tr("it is neither “standard”, “detailed” nor a file"));
        BakeRules all;
        rulesForm.read(parse(QTextStream(readFile(nameOrPath, 1 << 20)).readAll().toUtf8()), all);
        all.extend(Catalogue::standard());
        return all;
    });
}

void BakeRules::save(const QString& path) const
{
    concerning(path, [&] { writeFile(path, QJsonDocument(rulesForm.write(*this).toObject()).toJson()); });
}

Catalogue BakeRules::extend(Catalogue catalogue) const
{
    const auto forEachRule = [&](const auto& work) {
        for (qsizetype index = 0; index < rules.size(); ++index)
            concerning(Text::tr("rule %1").arg(index + 1), [&] { work(rules[index]); });
    };
    const auto requireForm = [&](const QString& name, StructureForm form) {
        if (catalogue[catalogue.structureNamed(name)].form != form)
            throw Error((form == StructureForm::Wall ? Text::tr("“%1” is not a wall")
                                                     : Text::tr("“%1” is not a building"))
                            .arg(name));
    };
    requireForm(usualBuilding, StructureForm::Building);
    forEachRule([&](const BakeRule& rule) { addCover(rule, catalogue); });
    forEachRule([&](const BakeRule& rule) {
        if (rule.key.trimmed().isEmpty())
            throw Error(Text::tr("it has no key"));
        if (rule.role == Wall)
            requireForm(rule.paints, StructureForm::Wall);
        else if (rule.role != Building)
            catalogue.coverNamed(rule.paints);
        else if (!rule.paints.isEmpty())
            requireForm(rule.paints, StructureForm::Building);
    });
    return catalogue;
}

} // namespace defilade
