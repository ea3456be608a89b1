#pragma once

#include "core/document/Document.h"
#include "core/terrain/Error.h"
#include "core/terrain/Progress.h"

#include <QCommandLineParser>
#include <QCoreApplication>
#include <QJsonArray>
#include <QJsonObject>

namespace defilade::cli {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(CommandLine)
};

/// One answer, both for scripts and for people.
struct Report {
    QJsonObject json;
    QString text;
    int exitStatus = 0;
};

/// What followed the command's name. Every error names the option that it concerns.
class Arguments {
public:
    explicit Arguments(const QCommandLineParser& parser) : m_parser(parser) {}

    /// The first operand: the map to read or write.
    QString mapPath() const { return m_parser.positionalArguments().first(); }
    QStringList furtherOperands() const { return m_parser.positionalArguments().mid(1); }
    Document map() const;

    bool has(const QString& option) const { return m_parser.isSet(option); }
    QStringList all(const QString& option) const { return m_parser.values(option); }
    /// Throws if it is missing or repeated.
    QString text(const QString& option) const;
    /// Throws if both are given.
    void forbidTogether(const QString& option, const QStringList& others) const;

    template <typename Parse>
    auto get(const QString& option, const Parse& parse) const
    {
        const QString typed = text(option);
        return concerning("--" + option, [&] { return parse(typed); });
    }

    template <typename Parse>
    auto find(const QString& option, const Parse& parse) const
    {
        return has(option) ? std::optional(get(option, parse)) : std::nullopt;
    }

    /// The place in `names` of the option's value, in any letter case.
    std::optional<int> choice(const QString& option, const QStringList& names) const;
    /// The same for each of its values, which may be lists with commas. None is repeated.
    QList<int> choices(const QString& option, const QStringList& names) const;
    Cell cell(const QString& option, const Document& map) const;
    double number(const QString& option, double least, double most, double usual) const;
    /// Required, if there is no usual one.
    int whole(const QString& option, int least, int most, std::optional<int> usual = {}) const;
    Decimetres eye(const Document& map) const;
    Decimetres target(const Document& map) const;
    const UnitType& unit(const Document& map) const;
    /// The value of `-o`, which must not be the map that is being read.
    QString outputPath() const;
    /// The same, for a GeoTIFF.
    QString exportPath() const;
    /// Where a changed map goes: to `-o`, or else back to its own file.
    QString changedMapPath() const { return has("output") ? text("output") : mapPath(); }

private:
    const QCommandLineParser& m_parser;
};

struct Command {
    QString name;
    QString operands; ///< as shown in the usage; ending in "..." if there may be more than one
    QString summary;
    QList<QCommandLineOption> options;
    Report (*run)(const Arguments&);
    QStringList listOptions; ///< those that take every word up to the next option
    bool draws = false;      ///< it needs fonts, which take time to start
};

using Commands = QList<Command>;

Commands mapCommands();
Commands bakeCommands();
Commands sightCommands();
Commands overlayCommands();
Commands checkCommands();
Commands tacticsCommands();
Commands hexCommands();
Commands exportCommands();
Commands renderCommands();

/// Runs long work, with its progress on standard error if that is a terminal.
void withProgress(const std::function<void(Progress&)>& work);

inline QJsonArray toJson(Cell cell)
{
    return {cell.col, cell.row};
}

/// The size of a map that has just been written.
Report writtenReport(const Document& map, const QString& path);

} // namespace defilade::cli
