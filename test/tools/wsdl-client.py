"""Plays 1. e4 through a client that suds builds from the WSDL alone: wsdl-client.py URL USER PASSWORD."""
import json
import sys

from suds import WebFault
from suds.client import Client

url, user, password = sys.argv[1:]
service = Client(url, cache=None, proxy={}).service
[before] = service.GetMyGames(user, password).XfccGame
result = service.MakeAMove(user, password, before.id, False, False, 1, "e4", True, False, None)
[after] = service.GetMyGames(user, password).XfccGame
try:
    service.GetMyGames(user, "not the password")
except WebFault as error:
    print(json.dumps({"before": dict(before), "result": result, "after": dict(after), "fault": error.fault.faultstring}))
