#include "core/io/Typed.h"

#include "core/terrain/Error.h"
#include "core/terrain/Limits.h"

#include <QCoreApplication>
#include <QRegularExpression>

namespace defilade {
namespace {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(Typed)
};

QString quoted(const QString& text)
{
    return QStringLiteral("“%1”").arg(text.size() > 40 ? text.left(40) + QChar(0x2026) : text);
}

Metres parseMetres(const QString& text)
{
    const QString trimmed = text.trimmed();
    if (trimmed.endsWith("km", Qt::CaseInsensitive))
        return {parseNumber(trimmed.chopped(2)) * 1000};
    return {parseNumber(trimmed.endsWith('m', Qt::CaseInsensitive) ? trimmed.chopped(1) : trimmed)};
}

struct Angle {
    double degrees;
    QChar letter;
};

/// One half of a position, such as `-33.5`, `35°53'17"N` or `E 14 22.7`.
std::optional<Angle> parseAngle(const QString& text)
{
    static const QRegularExpression form(QStringLiteral(
        R"(^([NSEW]?)\s*([-+]?)(\d+(?:\.\d+)?)\s*[°º:]?\s*(?:(?<![\d.])(\d+(?:\.\d+)?)\s*['′’:]?\s*(?:(?<![\d.])(\d+(?:\.\d+)?)\s*(?:["″”]|'')?)?)?\s*([NSEW]?)$)"));
    const QRegularExpressionMatch match = form.match(text.trimmed());
    const QString letter = match.captured(1) + match.captured(6);
    const double minutes = match.captured(4).toDouble();
    const double seconds = match.captured(5).toDouble();
    const bool fractionBeforeMinutes = match.captured(3).contains('.') && !match.captured(4).isEmpty();
    if (!match.hasMatch() || letter.size() + match.captured(2).size() > 1 || minutes >= 60 || seconds >= 60 ||
        fractionBeforeMinutes)
        return {};
    const double sign = match.captured(2) == "-" || letter == "S" || letter == "W" ? -1 : 1;
    return Angle{sign * (match.captured(3).toDouble() + minutes / 60 + seconds / 3600),
                 letter.isEmpty() ? QChar() : letter[0]};
}

} // namespace

double parseNumber(const QString& text)
{
    bool isNumber = false;
    double number = text.toDouble(&isNumber);
    if (!isNumber) {
        static const QRegularExpression thousands(R"(^[-+]?[1-9]\d{0,2},\d{3}$)");
        QString tidy = text.trimmed().replace(QChar(0x2212), '-');
        if (thousands.match(tidy).hasMatch())
            throw Error(Text::tr("%1 could be read two ways; leave out the comma, or write a decimal point")
                            .arg(quoted(text)));
        number = tidy.replace(',', '.').toDouble(&isNumber);
    }
    if (!isNumber || !std::isfinite(number))
        throw Error(text.trimmed().isEmpty() ? Text::tr("a number is missing")
                                             : Text::tr("%1 is not a number").arg(quoted(text)));
    return number;
}

int parseWhole(const QString& text)
{
    const double number = parseNumber(text);
    if (number != std::floor(number))
        throw Error(Text::tr("%1 is not a whole number").arg(quoted(text)));
    return int(checkedRange(number, -1e9, 1e9));
}

bool parseFlag(const QString& text)
{
    const auto index =
        QStringList{"off", "on", "false", "true", "no", "yes", "0", "1"}.indexOf(text.trimmed().toLower());
    if (index < 0)
        throw Error(Text::tr("%1 is neither “on” nor “off”").arg(quoted(text)));
    return index % 2 == 1;
}

Decimetres parseHeight(const QString& text)
{
    return checkedHeight(parseMetres(text));
}

Cell parseCell(const QString& text, MapSize size)
{
    const QStringList parts = text.split(',');
    if (parts.size() != 2)
        throw Error(Text::tr("%1 is not a cell; write COL,ROW, such as 120,45").arg(quoted(text)));
    return checkedCell({parseWhole(parts[0]), parseWhole(parts[1])}, size);
}

MapSize parseSize(const QString& text)
{
    static const QRegularExpression times(QStringLiteral("[xX×*]"));
    const QStringList parts = text.split(times);
    if (parts.size() > 2)
        throw Error(Text::tr("%1 is not a size; write WxH in metres, such as 3000x2000").arg(quoted(text)));
    return checkedSize(parseMetres(parts.first()), parseMetres(parts.last()));
}

LatLon parseLatLon(const QString& text)
{
    QString tidy = text.simplified().toUpper().replace(QChar(0x2212), '-');
    static const QRegularExpression decimalCommas(R"(^[^,.]*\d,\d[^,.]*(?:[ ;]|, )[^,.]*\d,\d[^,.]*$)");
    static const QRegularExpression commaInNumber(R"((?<=\d),(?=\d))");
    if (decimalCommas.match(tidy).hasMatch())
        tidy.replace(commaInNumber, ".");

    // Exactly one way of cutting it in two must make sense.
    std::vector<LatLon> readings;
    for (qsizetype cut = 1; cut < tidy.size() && tidy.size() < 100; ++cut) {
        const bool atSeparator = QStringLiteral(",;/ ").contains(tidy[cut]);
        if (!atSeparator && !tidy[cut].isLetter() && !tidy[cut - 1].isLetter())
            continue;
        auto first = parseAngle(tidy.left(cut));
        auto second = parseAngle(tidy.mid(cut + (atSeparator ? 1 : 0)));
        if (!first || !second || first->letter.isNull() != second->letter.isNull())
            continue;
        if (first->letter == 'E' || first->letter == 'W')
            std::swap(first, second);
        const LatLon place{{first->degrees}, {second->degrees}};
        const bool lettersFit =
            !QStringLiteral("EW").contains(first->letter) && !QStringLiteral("NS").contains(second->letter);
        if (lettersFit && !std::ranges::contains(readings, place))
            readings.push_back(place);
    }
    if (readings.size() != 1)
        throw Error(Text::tr("%1 is not a clear position; write latitude then longitude, such as 35.888, "
                             "14.378 or 35°53.3′N 14°22.7′E")
                        .arg(quoted(text)));
    concerning(Text::tr("latitude"), [&] { checkedRange(readings[0].latitude.value, -90, 90); });
    concerning(Text::tr("longitude"), [&] { checkedRange(readings[0].longitude.value, -180, 180); });
    return readings[0];
}

} // namespace defilade
