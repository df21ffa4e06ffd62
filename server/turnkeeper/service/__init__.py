"""The server. The methods of RefereeService are here, and what runs them is in the folders below."""
