#include "core/io/Tuning.h"

#include "core/io/CatalogueJson.h"
#include "core/io/Json.h"
#include "core/io/Typed.h"
#include "core/io/hex/BoardSettings.h"

#include <QCoreApplication>

namespace defilade {
namespace {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(Tuning)
};

} // namespace
QJsonValue withValue(const QJsonValue& json, const QString& path, const QString& text)
{
    if (json.isBool())
        return parseFlag(text);
    if (!json.isObject())
        return json.isDouble() ? QJsonValue(parseNumber(text)) : QJsonValue(text);

    QJsonObject object = json.toObject();
    QStringList keys = object.keys();
    keys.removeAll("code"); // cells refer to it
    // A type's name may hold dots, so the longest key that fits is the one meant.
    for (const QString& key : QStringList(keys.crbegin(), keys.crend())) {
        const bool goesOn = object[key].isObject();
        if (goesOn ? path.startsWith(key + '.', Qt::CaseInsensitive)
                   : path.compare(key, Qt::CaseInsensitive) == 0) {
            object[key] = withValue(object[key], path.mid(key.size() + 1), text);
            return object;
        }
    }
    for (QString& key : keys)
        key += object[key].isObject() ? ".*" : "";
    throw Error(Text::tr("there is no “%1”; there is %2").arg(path, keys.join(", ")));
}

void tune(Document& map, const QString& key, const QString& value)
{
    MapDetails details = map.details();
    QJsonObject figures = catalogueToJson(map.catalogue());
    figures.insert("curvature", map.terrain().hasCurvature());
    figures.insert("contour_interval", json::Height::write(details.contourInterval));
    figures.insert("title", details.title);
    HexBoard board = boardOf(map);
    figures.insert("hex", settingsToJson(board));

    const json::Reader field{withValue(figures, key.trimmed(), value).toObject()};
    const Catalogue catalogue = catalogueFromJson(field.object);
    field("contour_interval", details.contourInterval, json::Height{});
    field("title", details.title, json::Words{});
    readSettings(field.object["hex"], board);
    if (key.trimmed().startsWith("hex.", Qt::CaseInsensitive))
        map.setPart(board);
    map.setCatalogue(catalogue);
    map.setDetails(details);
    map.setCurvature(field.object["curvature"].toBool());
    map.settle();
}

} // namespace defilade
