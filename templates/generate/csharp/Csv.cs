#if !UNITY_5_3_OR_NEWER
using System;
using System.Collections.Generic;
using System.Globalization;
using System.IO;
using System.Text;

namespace WbAllocation
{
    /// <summary>Reads CSV for Replay.cs, a record at a time.</summary>
    internal sealed class Csv
    {
        const int MaxRecord = 1 << 18;

        readonly TextReader input;
        public string Record;
        public readonly List<string> Cells = new List<string>();
        public char Separator;
        public long Line;

        public Csv(TextReader input) => this.input = input;

        public Exception Refusal(string column, string expected, string found)
        {
            string shown = found.Substring(0, Math.Min(found.Length, 80));
            return new FormatException($"line {Line}: {column}: expected {expected}, not \"{shown}\"");
        }

        /// <summary>False at the end of the input. A line break inside quotes is part of the record.</summary>
        public bool Read()
        {
            var record = new StringBuilder();
            bool quoted = false;
            int c;
            Line++;
            while ((c = input.Read()) >= 0 && (quoted || (c != '\n' && c != '\r')))
            {
                if (record.Length == MaxRecord) throw Refusal("the row", "under 256 KB", "more");
                quoted ^= c == '"';
                record.Append((char)c);
            }
            if (c == '\r' && input.Peek() == '\n') input.Read();
            Record = record.ToString();
            if (quoted) throw Refusal("the row", "a closing quote", Record);
            return Record.Length > 0 || c >= 0;
        }

        /// <summary>Cuts the record into cells, with no quotes or outer spaces. False if all of them are empty.</summary>
        public bool Split()
        {
            Cells.Clear();
            bool quoted = false;
            for (int from = 0, to = 0; to <= Record.Length; to++)
            {
                if (to < Record.Length && Record[to] == '"') quoted = !quoted;
                if (to < Record.Length && (quoted || Record[to] != Separator)) continue;
                string cell = Record.Substring(from, to - from).Trim(' ');
                bool isQuoted = cell.Length > 1 && cell[0] == '"' && cell[cell.Length - 1] == '"';
                Cells.Add(isQuoted ? cell.Substring(1, cell.Length - 2).Replace("\"\"", "\"") : cell);
                from = to + 1;
            }
            return Cells.Exists(cell => cell != "");
        }

        /// <summary>The length of `name` if `text` starts with it, in either letter case, or else 0.</summary>
        public static int StartsWith(string text, string name)
        {
            if (text.StartsWith(name, StringComparison.OrdinalIgnoreCase)) return name.Length;
            // An apostrophe keeps a spreadsheet from running a name as a formula.
            return text.StartsWith("'" + name, StringComparison.Ordinal) ? name.Length + 1 : 0;
        }

        public static bool IsNamed(string text, string name) => text != "" && StartsWith(text, name) == text.Length;

        /// <summary>Where commas do not part the cells, one may be a decimal point.</summary>
        public double Number(string column, string text)
        {
            string plain = (Separator == ',' ? text : text.Replace(',', '.')).ToLowerInvariant();
            string unsigned = plain.TrimStart('+', '-');
            double infinity = plain.StartsWith("-") ? double.NegativeInfinity : double.PositiveInfinity;
            if (unsigned == "nan") return double.NaN;
            if (unsigned == "inf" || unsigned == "infinity") return infinity;
            try
            {
                return double.Parse(plain, NumberStyles.Float, CultureInfo.InvariantCulture);
            }
            catch (OverflowException)
            {
                return infinity;
            }
            catch (FormatException)
            {
                throw Refusal(column, "a number", text);
            }
        }
    }
}
#endif
