#include "core/terrain/Words.h"

#include <QCoreApplication>
#include <QLocale>

namespace defilade {
namespace {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(Words)
};

} // namespace

QString heightText(Metres height)
{
    return Text::tr("%1 m").arg(QLocale().toString(height.value, 'f', 1));
}

QString distanceText(Metres length)
{
    return Text::tr("%1 m").arg(QLocale().toString(length.value, 'f', 0));
}

QString cellText(Cell cell)
{
    return QStringLiteral("%1,%2").arg(cell.col).arg(cell.row);
}

QString capitalised(const QString& text)
{
    return QLocale().toUpper(text.left(1)) + text.mid(1);
}

QString kindName(StructureCode kind, const Catalogue& catalogue)
{
    const QString type = displayName(catalogue[kind].name);
    const bool namedByMaterial = kind < StructureCode::Pillbox;
    return namedByMaterial ? Text::tr("%1 building").arg(type) : type;
}

} // namespace defilade
