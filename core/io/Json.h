#pragma once

#include "core/terrain/Catalogue.h"
#include "core/terrain/Error.h"
#include "core/terrain/Limits.h"

#include <QJsonArray>
#include <QJsonObject>

/// Each record's fields are listed once, for both reading and writing. A field has a key and a form;
/// a form has `write(value)` and a `read(json, value)` that checks what it reads.
namespace defilade::json {

// These throw an Error if the JSON is of another type.
double asNumber(const QJsonValue& json);
int asWhole(const QJsonValue& json, int least, int most);
bool asFlag(const QJsonValue& json);
QString asText(const QJsonValue& json);
QJsonArray asList(const QJsonValue& json, int length = -1);
QJsonObject asRecord(const QJsonValue& json);
int asChoice(const QJsonValue& json, const QStringList& names);
Rgb asColour(const QJsonValue& json);
QJsonObject parse(const QByteArray& text);

/// A plain number, or metres or degrees.
struct Number {
    double least;
    double most;

    static QJsonValue write(double value) { return value; }
    static QJsonValue write(const auto& quantity) { return quantity.value; }
    void read(const QJsonValue& json, double& value) const
    {
        value = checkedRange(asNumber(json), least, most);
    }
    void read(const QJsonValue& json, auto& quantity) const { read(json, quantity.value); }
};

/// An int, a code or an id.
struct Whole {
    int least = 0;
    int most = 1'000'000'000;

    static QJsonValue write(auto value) { return int(value); }

    template <typename T>
    void read(const QJsonValue& json, T& value) const
    {
        value = T(asWhole(json, least, most));
    }
};

/// In metres.
struct Height {
    static QJsonValue write(Decimetres value) { return toMetres(value).value; }
    static void read(const QJsonValue& json, Decimetres& value) { value = checkedHeight({asNumber(json)}); }
};

struct Flag {
    static QJsonValue write(bool value) { return value; }
    static void read(const QJsonValue& json, bool& value) { value = asFlag(json); }
};

struct Words {
    static QJsonValue write(const QString& value) { return value; }
    static void read(const QJsonValue& json, QString& value) { value = asText(json); }
};

struct Colour {
    static QJsonValue write(Rgb value) { return QStringLiteral("#%1").arg(value, 6, 16, QChar('0')); }
    static void read(const QJsonValue& json, Rgb& value) { value = asColour(json); }
};

/// An enum, by the names of its values in order.
struct Choice {
    QStringList names;

    QJsonValue write(auto value) const { return names[int(value)]; }

    template <typename T>
    void read(const QJsonValue& json, T& value) const
    {
        value = T(asChoice(json, names));
    }
};

struct CellOn {
    MapSize size;

    static QJsonValue write(Cell cell) { return QJsonArray{cell.col, cell.row}; }

    void read(const QJsonValue& json, Cell& cell) const
    {
        const QJsonArray pair = asList(json, 2);
        cell = {asWhole(pair[0], 0, size.columns - 1), asWhole(pair[1], 0, size.rows - 1)};
    }
};

template <typename Form>
struct Maybe {
    Form form;

    QJsonValue write(const auto& value) const { return value ? form.write(*value) : QJsonValue(); }

    template <typename T>
    void read(const QJsonValue& json, std::optional<T>& value) const
    {
        value.reset();
        if (!json.isNull())
            form.read(json, value.emplace(T{}));
    }
};
template <typename Form>
Maybe(Form) -> Maybe<Form>;

template <typename Form>
struct ListOf {
    Form form;

    QJsonValue write(const auto& values) const
    {
        QJsonArray list;
        for (const auto& value : values)
            list.append(form.write(value));
        return list;
    }

    template <typename List>
    void read(const QJsonValue& json, List& values) const
    {
        values.clear();
        for (const auto& item : asList(json)) {
            values.push_back({});
            concerning(QStringLiteral("#%1").arg(values.size()), [&] { form.read(item, values.back()); });
        }
    }
};
template <typename Form>
ListOf(Form) -> ListOf<Form>;

struct Writer {
    QJsonObject object;

    void operator()(const char* key, const auto& value, const auto& form)
    {
        object.insert(QLatin1String(key), form.write(value));
    }

    /// Left out where it is zero, empty or absent.
    template <typename T>
    void optional(const char* key, const T& value, const auto& form)
    {
        if (value != T{})
            (*this)(key, value, form);
    }
};

struct Reader {
    const QJsonObject object;

    void operator()(const char* key, auto& value, const auto& form) const
    {
        concerning(key, [&] { form.read(object.value(QLatin1String(key)), value); });
    }

    void optional(const char* key, auto& value, const auto& form) const
    {
        value = {};
        if (object.contains(QLatin1String(key)))
            (*this)(key, value, form);
    }
};

/// `fields(field, value)` lists the fields, with `field` a Writer or a Reader.
template <typename Fields>
struct Record {
    Fields fields;

    QJsonValue write(const auto& value) const
    {
        Writer writer;
        fields(writer, value);
        return writer.object;
    }

    void read(const QJsonValue& json, auto& value) const
    {
        Reader reader{asRecord(json)};
        fields(reader, value);
    }
};
template <typename Fields>
Record(Fields) -> Record<Fields>;

/// A `std::map` from id to record, as a list of records that each have an `id`.
template <typename Form>
struct ById {
    Form form;

    QJsonValue write(const auto& records) const
    {
        QJsonArray list;
        for (const auto& [id, record] : records) {
            QJsonObject object = form.write(record).toObject();
            object.insert(QLatin1String("id"), int(id));
            list.append(object);
        }
        return list;
    }

    template <typename Map>
    void read(const QJsonValue& json, Map& records) const
    {
        int last = 0;
        for (const auto& item : asList(json)) {
            const Reader reader{asRecord(item)};
            reader("id", last, Whole{last + 1});
            concerning(QStringLiteral("#%1").arg(last),
                       [&] { form.read(item, records[typename Map::key_type(last)]); });
        }
    }
};
template <typename Form>
ById(Form) -> ById<Form>;

} // namespace defilade::json
