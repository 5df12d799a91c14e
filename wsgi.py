"""For a production server: gunicorn wsgi:app"""

from worksheet.web import create_app

app = create_app()
