#include "core/hex/HexNumbering.h"

#include "core/terrain/Error.h"

#include <QCoreApplication>
#include <QRegularExpression>

namespace defilade {
namespace {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(HexNumbering)
};

constexpr int letters = 26;

struct Parsed {
    HexNumbering::Style style;
    QString sheet;
    int column;
    int row;
};

std::optional<Parsed> parsed(const QString& typed)
{
    using enum HexNumbering::Style;
    static const QRegularExpression lettered(R"(^(([A-Z])\2{0,384})([0-9]{1,4})$)");
    static const QRegularExpression dotted(R"(^([A-Z]{0,3})([0-9]{1,4})\.([0-9]{1,4})$)");
    static const QRegularExpression digits("^([0-9]{2}){2,4}$");
    const QString name = typed.trimmed().toUpper();
    if (const auto match = lettered.match(name); match.hasMatch())
        return Parsed{Lettered,
                      {},
                      letters * int(match.capturedLength(1) - 1) + name[0].unicode() - 'A',
                      match.captured(3).toInt()};
    if (const auto match = dotted.match(name); match.hasMatch())
        return Parsed{Dotted, match.captured(1), match.captured(2).toInt(), match.captured(3).toInt()};
    if (digits.match(name).hasMatch())
        return Parsed{Digits, {}, name.left(name.size() / 2).toInt(), name.mid(name.size() / 2).toInt()};
    return {};
}

QString padded(int number, qsizetype width)
{
    return QString::number(number).rightJustified(width, '0');
}

} // namespace

HexNumbering HexNumbering::likeName(const QString& name)
{
    const auto parts = parsed(name);
    if (!parts)
        throw Error(Text::tr("“%1” is not a hex name such as P3, A5.26 or 0101").arg(name.left(40)));
    return parts->style == Style::Dotted ? HexNumbering{parts->style, parts->sheet}
                                         : HexNumbering{parts->style};
}

QString HexNumbering::nameOf(Hex hex) const
{
    if (!names(hex))
        return QStringLiteral("–");
    const int across = columnOf(hex);
    const int down = rowOf(hex);
    if (style == Style::Lettered)
        return QString(across / letters + 1, QChar('A' + across % letters)) + QString::number(down);
    if (style == Style::Dotted)
        return sheet + QString::number(across) + '.' + padded(down, 2);
    const int most = std::max(across, down);
    const int width = most < 100 ? 2 : most < 1000 ? 3 : 4;
    return padded(across, width) + padded(down, width);
}

Hex HexNumbering::hexNamed(const QString& name) const
{
    const auto parts = parsed(name);
    if (!parts || parts->style != style)
        throw Error(
            Text::tr("“%1” is not a hex name such as %2")
                .arg(name.left(40), std::array<QString, 3>{"P3", sheet + "5.26", "0101"}[int(style)]));
    if (!parts->sheet.isEmpty() && parts->sheet != sheet)
        throw Error(Text::tr("hex %1 is on another sheet than the board's “%2”").arg(name, sheet));
    return hexNumbered(parts->column, parts->row);
}

} // namespace defilade
