#pragma once

#include <QStringList>

#include <vector>

namespace defilade {

/// A CSV file as spreadsheets save it: any usual separator, a byte-order mark, titles above the header,
/// and empty rows and columns.
class Table {
public:
    struct Row {
        int line; ///< counted from 1, as a spreadsheet shows it
        QStringList fields;
    };

    /// The header is the first row that has all of `required`, whatever their case and spacing.
    /// Throws an Error, without the file's name, if no row does.
    Table(const QString& path, const QStringList& required);

    const QStringList& header() const { return m_header; }
    /// Each has as many fields as the header.
    const std::vector<Row>& rows() const { return m_rows; }
    /// -1 if there is none.
    int column(const QString& name) const;

private:
    QStringList m_header;
    std::vector<Row> m_rows;
};

/// A line of CSV with commas. Text that a spreadsheet would run as a formula gets a leading apostrophe.
QString csvLine(const QStringList& fields);

} // namespace defilade
