#include "core/io/Json.h"

#include <QCoreApplication>
#include <QJsonDocument>
#include <QRegularExpression>

namespace defilade::json {
namespace {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(Json)
};

[[noreturn]] void expected(const QString& what, const QJsonValue& found)
{
    throw Error(found.isUndefined() ? Text::tr("it is missing") : Text::tr("it must be %1").arg(what));
}

} // namespace

double asNumber(const QJsonValue& json)
{
    if (!json.isDouble())
        expected(Text::tr("a number"), json);
    return json.toDouble();
}

int asWhole(const QJsonValue& json, int least, int most)
{
    const double number = checkedRange(asNumber(json), least, most);
    if (number != std::floor(number))
        expected(Text::tr("a whole number"), json);
    return int(number);
}

bool asFlag(const QJsonValue& json)
{
    if (!json.isBool())
        expected(Text::tr("true or false"), json);
    return json.toBool();
}

QString asText(const QJsonValue& json)
{
    if (!json.isString())
        expected(Text::tr("text"), json);
    return json.toString();
}

QJsonArray asList(const QJsonValue& json, int length)
{
    if (!json.isArray() || (length >= 0 && json.toArray().size() != length))
        expected(length < 0 ? Text::tr("a list") : Text::tr("a list of %1").arg(length), json);
    return json.toArray();
}

QJsonObject asRecord(const QJsonValue& json)
{
    if (!json.isObject())
        expected(Text::tr("an object"), json);
    return json.toObject();
}

int asChoice(const QJsonValue& json, const QStringList& names)
{
    const auto index = names.indexOf(asText(json).toLower());
    if (index < 0)
        expected(Text::tr("one of %1").arg(names.join(", ")), json);
    return int(index);
}

Rgb asColour(const QJsonValue& json)
{
    static const QRegularExpression hex("^#[0-9a-fA-F]{6}$");
    if (!hex.match(json.toString()).hasMatch())
        expected(Text::tr("a colour such as #a9c184"), json);
    return json.toString().mid(1).toUInt(nullptr, 16);
}

QJsonObject parse(const QByteArray& text)
{
    QJsonParseError error;
    const QJsonDocument document = QJsonDocument::fromJson(text, &error);
    if (error.error != QJsonParseError::NoError)
        throw Error(Text::tr("it is not JSON: %1, on line %2")
                        .arg(error.errorString())
                        .arg(text.left(error.offset).count('\n') + 1));
    return asRecord(document.isObject() ? QJsonValue(document.object()) : QJsonValue());
}

} // namespace defilade::json
