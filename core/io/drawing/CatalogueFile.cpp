#include "core/io/drawing/CatalogueFile.h"

#include "core/io/CatalogueJson.h"
#include "core/io/Files.h"
#include "core/io/Json.h"
#include "core/io/MapFile.h"

#include <QJsonDocument>

namespace defilade {

Catalogue importCatalogue(const QString& path)
{
    if (path.endsWith(".defilade", Qt::CaseInsensitive))
        return openMap(path).document.catalogue();
    return concerning(path, [&] { return catalogueFromJson(json::parse(readFile(path, qint64{4} << 20))); });
}

void exportCatalogue(const Catalogue& catalogue, const QString& path)
{
    concerning(path, [&] { writeFile(path, QJsonDocument(catalogueToJson(catalogue)).toJson()); });
}

} // namespace defilade
